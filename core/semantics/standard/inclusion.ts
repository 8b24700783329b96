/** Which standard headers a file includes, and whether and where it can include more. */
import { memo, textMemo } from '../../memo.ts';
import { attempt, need } from '../../refusal.ts';
import { insert, type Edit } from '../../syntax/edits.ts';
import { KEYWORDS } from '../../syntax/keywords.ts';
import { lineEnd, lineStart } from '../../syntax/lines.ts';
import { overlapping, type Range } from '../../syntax/ranges.ts';
import type { PlacedDirective } from '../macros/preprocessor.ts';
import type { Program } from '../program.ts';
import { isLibraryFeatureMacro, isReserved, isStandardName } from '../standard-library.ts';
import { headerSet, headersWith, type Space } from './declarations.ts';
import { TWINNED_HEADERS } from './headers.ts';
import { needOverloadsKept } from './overloads.ts';
import { hasUsingDirective, libraryWordsOf } from './usage.ts';

export interface StandardInclude {
  name: string;
  directive: PlacedDirective;
}

/** The file's own `#include`s of standard headers, in any configuration. */
export const standardIncludes = memo(({ preprocessed }: Program): StandardInclude[] =>
  preprocessed.includes.flatMap(({ name, origin, directive }) =>
    origin === 'standard' && directive ? { name, directive } : [],
  ),
);

function macroNamedBy({ name, operands, isDead }: PlacedDirective): string {
  return !isDead && (name === 'define' || name === 'undef') ? (operands[0]?.text ?? '') : '';
}

/** A macro such as `int` or `y1` would rewrite the text of a header that follows it. */
function disturbsHeaders(directive: PlacedDirective, { language }: Program): boolean {
  const macro = macroNamedBy(directive);
  const isSwitch = isReserved(macro) || macro === 'NDEBUG';
  return !isSwitch && (KEYWORDS[language].has(macro) || isStandardName(macro, language));
}

/** Where the file's first code, or first macro that could disturb a header, begins. */
const endOfOpening = memo((program: Program): number => {
  const code = program.tokens.find(({ kind, inDirective }) => kind !== 'comment' && !inDirective);
  const macro = program.preprocessed.directives.find((directive) => disturbsHeaders(directive, program));
  return Math.min(code?.start ?? Infinity, macro?.start ?? Infinity, program.text.length);
});

/** Those that every configuration reads, unaltered, before any code. */
export const openingIncludes = memo((program: Program): StandardInclude[] =>
  standardIncludes(program).filter(({ directive }) => !directive.branch && directive.start < endOfOpening(program)),
);

export function brings(headers: Iterable<string>, name: string, ...spaces: Space[]): boolean {
  const set = headerSet(headers);
  return spaces.some((space) => (headersWith(name, space) & set) !== 0n);
}

/** These only add constants or silence warnings, and new headers go below them. */
const ONLY_ADDS = /^(_USE_MATH_DEFINES|_CRT_SECURE_NO_(WARNINGS|DEPRECATE))$/;

/** Refuses if a macro makes it matter which include reads this header, or one of its own headers, first. */
export function needOrderIrrelevant(program: Program, header: string): void {
  const includes = standardIncludes(program);
  for (const directive of program.preprocessed.directives) {
    if (directive.start > (includes.at(-1)?.directive.start ?? 0)) break;
    const macro = macroNamedBy(directive);
    const isSwitch =
      macro === 'NDEBUG' ? brings([header], 'assert', 'macro') : isReserved(macro) && !ONLY_ADDS.test(macro);
    const matters = disturbsHeaders(directive, program) || (isSwitch && directive.start > includes[0].directive.start);
    need(!matters, `the macro \`${macro}\` changes what later headers declare`);
  }
}

const clashesIn = memo((program: Program) =>
  textMemo((header) => attempt(() => findClash(program, header)) ?? false, 64),
);

/** Refuses unless every name keeps its meaning once the header is included. */
export function needNoClash(program: Program, header: string): void {
  const clash = clashesIn(program)(header);
  if (clash) throw clash;
}

function findClash(program: Program, header: string): void {
  const { preprocessed, language } = program;
  const unread = preprocessed.includes.find(({ origin, isQuoted }) => origin === 'unread' && isQuoted);
  need(!unread, `the header \`${unread?.name}\` was not found`);
  needOrderIrrelevant(program, header);
  needOverloadsKept(program, header, 'added');
  const added = headerSet([header]);
  const present = headerSet(
    preprocessed.includes.filter(({ directive }) => !directive?.branch).map(({ name }) => name),
  );
  const isNew = (name: string, space: Space): boolean =>
    (headersWith(name, space) & added) !== 0n && (headersWith(name, space) & present) === 0n;
  const needFree = (isTaken: boolean, name: string): void =>
    need(!isTaken, `\`<${header}>\` declares \`${name}\`, which the program has a use of its own for`);
  const isCpp = language === 'cpp';
  for (const one of program.headers ? [program, program.headers] : [program]) {
    for (const { name, kind, scope, isTentative } of one.scopes.symbols) {
      const meetsStd = isCpp && (kind === 'function' || hasUsingDirective(program));
      const isGlobal = scope.kind === 'file' || isTentative;
      needFree(isGlobal && (isNew(name, 'global') || (meetsStd && isNew(name, 'std'))), name);
    }
    for (const name of one.tree.names.keys()) needFree(isNew(name, 'macro'), name);
  }
  for (const [name, macros] of preprocessed.macros.definitions) {
    const comesFirst = macros.some(({ isFromHeader }) => isFromHeader);
    needFree(isNew(name, 'macro') || (comesFirst && (isNew(name, 'global') || isNew(name, 'std'))), name);
  }
  const tested = libraryWordsOf(program).keys().find(isLibraryFeatureMacro);
  need(!tested, `\`<${header}>\` may define \`${tested}\``);
  // C calls an undeclared function by rules that its prototype would change.
  for (const name of libraryWordsOf(program).keys())
    needFree(isNew(name, 'macro') || (!isCpp && isNew(name, 'global')), name);
}

/** `#include <name>`, spaced like the file's own. */
export function includeText(program: Program, header: string): string {
  const model = standardIncludes(program)[0]?.directive;
  return `#include${model && program.text[model.operands[0].start - 1] === 'e' ? '' : ' '}<${header}>`;
}

/** The end of a directive's last line, past any comment on it. */
export function endOfDirective({ text, tokens }: Program, directive: Range): number {
  const end = lineEnd(text, directive.end);
  need(overlapping(tokens, { start: end, end }).length === 0, 'a comment runs on from a directive');
  return end;
}

/** Puts lines after the opening includes. It checks nothing about the headers: see `needNoClash`. */
export function addIncludes(program: Program, headers: readonly string[]): Edit {
  const lines = headers.map((header) => includeText(program, header)).join('\n');
  const opening = program.preprocessed.directives.filter(({ start }) => start < endOfOpening(program));
  const anchor = openingIncludes(program).at(-1)?.directive;
  if (anchor) return insert(endOfDirective(program, anchor), `\n${lines}`);
  const last = opening.at(-1);
  if (last) {
    const isInsideConditional = last.isDead || last.branch !== undefined || /^(if|el)/.test(last.name);
    need(!isInsideConditional, 'there is no place for an `#include`');
    return insert(endOfDirective(program, last), `\n${lines}`);
  }
  // A comment that touches the first declaration describes it, so the lines go above such comments.
  const before = program.tokens.filter(({ start }) => start <= endOfOpening(program));
  const first = before.findLast(
    (token, index) => /\n\s*\n/.test(program.text.slice(before[index - 1]?.end, token.start)) && index > 0,
  );
  return insert(lineStart(program.text, (first ?? before[0])?.start ?? 0), `${lines}\n\n`);
}

/** Whether a C++ file writes `<stdio.h>` rather than `<cstdio>`. */
export function prefersCHeaders(program: Program): boolean {
  return program.language === 'c' || standardIncludes(program).some(({ name }) => TWINNED_HEADERS.has(name));
}
