/** What Javadoc and Doxygen comments refer to. Their tools, and some compilers, check these names. */
import type { Language } from '../languages.ts';
import type { Node } from '../syntax/node.ts';
import { firstEndingAfter, type Range } from '../syntax/ranges.ts';
import type { Token } from '../syntax/tokens.ts';
import type { Program } from './program.ts';
import type { NamedSymbol } from './symbols.ts';

const DOCUMENTATION = /^\/(\*[*!]|\/[/!])/;
const PROTOTYPE_HOLDERS = ['declaration', 'field_declaration', 'type_definition', 'alias_declaration'];
const NAME = /[\p{L}_$][\p{L}\d_$]*/gu;

/** A reference such as `Map.Entry#put(List, int)` is the first group. */
const JAVADOC_LINKS = [
  /@(?:link|linkplain|value|see|throws|exception|serialField\s+\S+)[\s*]+([\p{L}\d_$.#/]+(?:\([^)]*\))?)/gu,
  // Markdown, in `///` comments.
  /(?<=^\/\/\/.*)\[([\p{L}\d_$.#/]+(?:\([^)]*\))?)\]/gu,
];
const DOXYGEN_LINKS = [
  /[@\\](?:ref|link|copydoc|copybrief|copydetails|relates|relatesalso|memberof|throws?|exception)\s+([\p{L}\d_$:.#]+)/gu,
  /[@\\](?:see|sa|fn|var|def|typedef|struct|class|union|enum|overload)\s+(.*)/g,
  /(?:#|::)([\p{L}\d_$]+)/gu,
];
const LINKS: Record<Language, RegExp[]> = { c: DOXYGEN_LINKS, cpp: DOXYGEN_LINKS, java: JAVADOC_LINKS };

/** The names after these tags, which may list several, are the first group. */
const PARAMETER_TAG = /[@\\](?:t?param(?:\s*\[[a-z, ]+\])?|[pa])[\s*]+([\p{L}\d_$]+(?:,[\p{L}\d_$]+)*)/gu;

/** The references in a comment, as they are written. */
export function linksIn(comment: string, language: Language): string[] {
  if (!DOCUMENTATION.test(comment)) return [];
  return LINKS[language].flatMap((pattern) => [...comment.matchAll(pattern)].map(([, reference]) => reference));
}

export function linkedNamesIn(comment: string, language: Language): string[] {
  return linksIn(comment, language).flatMap((reference) => reference.match(NAME) ?? []);
}

/** The comments and directives just above a declaration, or above the one that a prototype's parameters are in. */
export function preambleOf({ tokens }: Program, scope: Node): Token[] {
  const isPrototype = scope.type.endsWith('function_declarator');
  let owner = (isPrototype && scope.enclosing(...PROTOTYPE_HOLDERS)) || scope;
  while (/^(template_declaration|friend_declaration|linkage_specification)$/.test(owner.parent?.type ?? '')) {
    owner = owner.parent as Node;
  }
  const end = firstEndingAfter(tokens, owner.start);
  let start = end;
  while (start > 0 && (tokens[start - 1].kind === 'comment' || tokens[start - 1].inDirective)) start--;
  return tokens.slice(start, end);
}

/** Where `@param`, `@tparam` and `\p` name a parameter, in the comments above its function. */
export function parameterTagsOf(program: Program, { kind, name, scope }: NamedSymbol): Range[] {
  if (kind !== 'parameter') return [];
  const comments = preambleOf(program, scope.node).filter((token) => token.kind === 'comment');
  return comments.flatMap((comment) =>
    [...comment.text.matchAll(PARAMETER_TAG)].flatMap((tag) => {
      const listStart = comment.start + tag.index + tag[0].length - tag[1].length;
      const namesakes = [...tag[1].matchAll(NAME)].filter(([word]) => word === name);
      return namesakes.map(({ index }) => ({ start: listStart + index, end: listStart + index + name.length }));
    }),
  );
}
