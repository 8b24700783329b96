import { LANGUAGES } from '../languages.ts';
import { need } from '../refusal.ts';
import { programOf } from '../semantics/program.ts';
import { isVariable } from '../semantics/symbols.ts';
import { isDeduced, mayDeduceArguments, typeOfDeclared } from '../semantics/type-of-declaration.ts';
import { areSameType, isLibrary } from '../semantics/types.ts';
import { declaredBy } from '../syntax/declarations.ts';
import { replace, type Edit } from '../syntax/edits.ts';
import { indentationAt, lineStart, reindent } from '../syntax/lines.ts';
import { mannerOf } from '../syntax/manner.ts';
import type { Node } from '../syntax/node.ts';
import { CLASS_BODIES, standsInList } from '../syntax/shapes.ts';
import { commentsIn } from '../syntax/statements.ts';
import type { Attribute, Rewrite, Site } from './attribute.ts';
import {
  declaratorText,
  extentOf,
  isOwnDeclaration,
  needSharableSpecifiers,
  specifiersOf,
  statementText,
} from './variables/declarators.ts';

const HOLDERS = new Set(['translation_unit', 'declaration_list', 'enum_body_declarations', ...CLASS_BODIES]);
const LONGEST_LINE = 100;

function declaresVariables(declaration: Node): boolean {
  const { declared } = programOf(declaration).scopes;
  const names = declaredBy(declaration);
  const isPlain = names.every(({ name }) => {
    const symbol = declared.get(name);
    return symbol && isVariable(symbol) && name.parent?.type !== 'structured_binding_declarator';
  });
  const canHaveNeighbours = standsInList(declaration) || HOLDERS.has(declaration.parent?.type ?? '');
  return names.length > 0 && isPlain && canHaveNeighbours && isOwnDeclaration(declaration);
}

function specifierKey(declaration: Node): string {
  return declaration.tree.text.slice(declaration.start, specifiersOf(declaration).at(-1)?.end).replace(/\s+/g, '');
}

/** One `auto` must stand for one type. In C and Java a deduced type takes only one declarator. */
function deduceAlike(first: Node, second: Node): boolean {
  const [a, b] = [first, second].map((one) => declaredBy(one)[0]);
  const arePlain = [a, b].every(({ name, declarator }) => name.parent === declarator);
  const isAuto = first.tree.language === 'cpp' && first.child('type')?.type === 'placeholder_type_specifier';
  // Whether a pointer's target or a pair's member is `const` is not tracked.
  const type = typeOfDeclared(a);
  const isCertain = type.kind !== 'pointer' && !isLibrary(type, 'pair');
  return isAuto && arePlain && isCertain && areSameType(type, typeOfDeclared(b));
}

/** An empty line or a directive sets two declarations apart on purpose. */
function continues(first: Node, second: Node): boolean {
  if (first.next !== second || specifierKey(first) !== specifierKey(second)) return false;
  if (/\n\s*[\n#]/.test(first.tree.text.slice(first.end, second.start))) return false;
  if ([first, second].every((one) => declaredBy(one).some(mayDeduceArguments))) return false;
  return !first.child('type')?.child('body') && (!isDeduced(first) || deduceAlike(first, second));
}

function join(run: readonly Node[]): Rewrite {
  const [first, last] = [run[0], run[run.length - 1]];
  const { text, language } = first.tree;
  run.forEach(needSharableSpecifiers);
  const comments = commentsIn({ start: first.start, end: last.end }, first);
  need(!comments.some((comment) => /^\/(\*[*!]|\/[/!])/.test(comment)), 'a doc comment describes one of them');
  const indentation = indentationAt(text, first.start);
  const joined = statementText(first, run.flatMap(declaredBy).map(declaratorText));
  const column = first.start - lineStart(text, first.start);
  if (comments.length === 0 && !joined.includes('\n') && column + joined.length <= LONGEST_LINE)
    return { edits: [replace({ start: first.start, end: last.end }, joined)] };
  // Each declarator keeps its line, and so the comment beside it.
  const edits = run.slice(1).map((next, index) => {
    const [end, start] = [run[index].end, extentOf(declaredBy(next)[0]).start];
    const gap = text.slice(end, next.start);
    const spacing = reindent(gap, language, indentation, indentation + mannerOf(first.tree).indent);
    return replace({ start: end - 1, end: start }, `,${spacing}`);
  });
  return { edits };
}

function split(declaration: Node): Rewrite {
  needSharableSpecifiers(declaration);
  const { text, language } = declaration.tree;
  const declared = declaredBy(declaration);
  const extents = declared.map(extentOf);
  const indentation = indentationAt(text, declaration.start);
  const isOnOwnLine = text.slice(lineStart(text, declaration.start), declaration.start).trim() === '';
  const lineBreak = isOnOwnLine ? `\n${indentation}` : ' ';
  const edits = declared.slice(1).map((one, index): Edit => {
    const [{ end }, next] = [extents[index], extents[index + 1]];
    const comments = commentsIn({ start: end, end: next.start }, declaration);
    const before = comments.length > 0 ? ` ${comments.join(`\n${indentation}`)}\n${indentation}` : lineBreak;
    const statement = reindent(statementText(declaration, [declaratorText(one)]), language, '', indentation);
    return replace({ start: end, end: next.end }, `;${before}${statement.slice(0, -1)}`);
  });
  // The specifiers are repeated as they stand, macros and all.
  return { edits, liberties: ['macro-names'] };
}

function roleOf(declarations: readonly Node[]): string {
  return declarations.flatMap(declaredBy).some(({ initializer }) => initializer) ? 'initialised' : 'plain';
}

export const declarators: Attribute = {
  id: 8,
  name: 'declarators',
  languages: LANGUAGES,
  values: ['joined', 'split'],
  sites({ tree }) {
    const declarations = tree.ofType('declaration', 'field_declaration').filter(declaresVariables);
    const runs = new Map<Node | undefined, Node[]>();
    const sites: Site[] = [];
    for (const declaration of declarations) {
      const { previous, start, end } = declaration;
      const run = previous && runs.has(previous) && continues(previous, declaration) ? runs.get(previous) : undefined;
      run?.push(declaration);
      runs.set(declaration, run ?? [declaration]);
      if (declaration.childOfType(',')?.startsOutsideMacros)
        sites.push({ start, end, value: 'joined', role: roleOf([declaration]), rewrite: () => split(declaration) });
    }
    for (const run of new Set(runs.values())) {
      const [{ start }, { end }] = [run[0], run[run.length - 1]];
      if (run.length > 1) sites.push({ start, end, value: 'split', role: roleOf(run), rewrite: () => join(run) });
    }
    return sites.sort((a, b) => a.start - b.start);
  },
};
