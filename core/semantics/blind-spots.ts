import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import { declaredBy } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { contains, firstEndingAfter, hullOf, overlapping, overlaps, type Range } from '../syntax/ranges.ts';
import { CLASS_BODIES, outermostFunction } from '../syntax/shapes.ts';
import type { Directive } from './macros/directives.ts';
import type { BlindSpot } from './macros/preprocessor.ts';
import type { Program } from './program.ts';

const PARSE_ERROR = 'there is a parse error nearby';
export const UNREAD = 'it holds syntax or a macro that is not understood';
const HOLDERS = new Set([
  'translation_unit',
  'declaration_list',
  'preproc_if',
  'preproc_elif',
  'preproc_else',
  ...CLASS_BODIES,
]);
const HARMLESS_PRAGMA =
  /^(once|region|endregion|warning|message|mark|comment|(GCC|clang) (diagnostic|optimize|target))/;
/** These apply to the next statement alone, and are over when it is. */
const STATEMENT_PRAGMA = /^(omp (parallel|simd)|(GCC )?(unroll|ivdep|novector)|nounroll|clang loop|loop|vector)\b/;
/** Unread code that is a direct part of one of these leaves the other parts as they were read. */
const COMPOUNDS =
  /^(block|function_definition|lambda_expression|else_clause|switch_\w+|template_declaration|namespace_definition|linkage_specification|(class|struct|union|enum)_specifier|(?!expression|return|throw)\w+_statement)$/;
/** javac turns `\u000a` into a line break before it looks for comments and strings. */
export const STRUCTURAL_ESCAPE = /(?<!\\)(?:\\\\)*\\u+00(?:0[ad]|2[27af]|5c)/i;

/** A doubt spreads over its whole function or, outside functions, its declaration. */
function spread(node: Node): Node {
  const owner = outermostFunction(node);
  if (owner) return owner;
  let declaration = node;
  while (declaration.parent && !HOLDERS.has(declaration.parent.type)) declaration = declaration.parent;
  return declaration;
}

function widen({ tree }: Program, spot: BlindSpot): BlindSpot {
  const around = tree.nodeAt(spot);
  const body = spot.isContained ? outermostFunction(around)?.childOfType('block') : undefined;
  const statements = overlapping(body?.children ?? [], spot);
  if (statements.length > 0) return { ...hullOf([...statements, spot]), reason: spot.reason };
  const owners =
    HOLDERS.has(around.type) && !outermostFunction(around)
      ? around.children.filter((child) => overlaps(child, spot))
      : [spread(around)];
  const start = Math.min(spot.start, owners[0]?.start ?? Infinity);
  return { start, end: Math.max(spot.end, owners.at(-1)?.end ?? 0), reason: spot.reason };
}

/** The simple statement, declaration or head that unread code is in. */
function unreadRange(unread: Node): Range {
  let part = unread;
  while (part.parent && !HOLDERS.has(part.parent.type) && !COMPOUNDS.test(part.parent.type)) part = part.parent;
  const { parent = part } = part;
  if (parent.type === 'function_definition') return hullOf([part, declaredBy(parent)[0]?.name ?? part]);
  if (!unread.tree.unread.get(unread)?.isHead) return part;
  // A macro may apply to the statement as it is written, and may go on from the one before, as `CATCH` does from `TRY`.
  const body = parent.child('body');
  const previous = parent.previous?.children[0];
  const start = previous && unread.tree.unread.has(previous) ? (parent.previous as Node).end - 1 : part.start;
  return { start, end: body?.type === 'block' ? body.start + 1 : parent.end };
}

/** A pragma's own statement, and each other mention in the function of a name that its clauses hold. */
function statementPragmaSpots({ tree, tokens }: Program, pragma: Directive, owner: Node, reason: string): BlindSpot[] {
  let next = firstEndingAfter(tokens, pragma.end);
  while (tokens[next + 1] && (tokens[next].kind === 'comment' || tokens[next].inDirective)) next++;
  const mentions = pragma.operands.flatMap(({ text }) => tree.named(text, owner));
  return [
    { start: pragma.start, end: tokens[next].end, reason, isContained: true },
    ...mentions.map(({ start, end }) => ({ start, end, reason, isContained: true })),
  ];
}

/** Where the tree may not be what the compiler sees, so that nothing can be proved, nor any use of a name be ruled out. */
const misreadSpotsOf = memo((program: Program): BlindSpot[] => {
  const { tree, preprocessed, tokens } = program;
  const spots = [...preprocessed.blindSpots];
  for (const directive of preprocessed.directives) {
    const isInclude = directive.name === 'include';
    const pragma = directive.name === 'pragma' ? directive.operands.map(({ text }) => text).join(' ') : undefined;
    const isPragma = pragma !== undefined && !HARMLESS_PRAGMA.test(pragma);
    const around = !directive.isDead && (isInclude || isPragma) ? tree.nodeAt(directive) : tree.root;
    const owner = outermostFunction(around);
    const reason = `a \`#${directive.name}\` stands in the code around it`;
    if (owner && STATEMENT_PRAGMA.test(pragma ?? ''))
      spots.push(...statementPragmaSpots(program, directive, owner, reason));
    else if (owner || (isInclude && CLASS_BODIES.includes(around.type)))
      spots.push({ start: directive.start, end: directive.end, reason });
  }
  for (const { start, end } of tree.named('_Pragma'))
    spots.push({ start, end, reason: 'a `_Pragma` stands in the code around it' });
  if (program.language === 'java' && program.text.includes('\\u')) {
    for (const { kind, text, start, end } of tokens) {
      const changesReading =
        kind === 'comment' ? STRUCTURAL_ESCAPE.test(text) : kind === 'string' && /\\u+00(22|5c)/i.test(text);
      if (changesReading) spots.push({ start, end, reason: 'a Unicode escape nearby changes how the code is read' });
    }
  }
  const broken = [...new Set(tree.errors.map(spread))].map(({ start, end }) => ({ start, end, reason: PARSE_ERROR }));
  return [...spots.map((spot) => widen(program, spot)), ...broken];
});

/** Those places, and the unread code, of which the tree shows the names and no more. */
export const blindSpotsOf = memo((program: Program): BlindSpot[] => [
  ...misreadSpotsOf(program),
  ...[...program.tree.unread.keys()].map(unreadRange).map(({ start, end }) => ({ start, end, reason: UNREAD })),
]);

/** The spots that no other one overlaps, and the hulls of those that do, in order. */
const disjoint = memo((spots: readonly BlindSpot[]): BlindSpot[] => {
  const merged: BlindSpot[] = [];
  for (const spot of spots.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && spot.start < last.end) last.end = Math.max(last.end, spot.end);
    else merged.push({ ...spot });
  }
  return merged;
});

function needNoneIn(spots: readonly BlindSpot[], range: Range): void {
  const isPoint = range.start === range.end;
  const near = overlapping(disjoint(spots), { start: range.start - 1, end: range.end + 1 });
  const spot = near.find((one) => overlaps(one, range) || (!isPoint && contains(range, one)));
  need(!spot, spot?.reason ?? '');
}

export function needClearView(program: Program, range: Range): void {
  needNoneIn(blindSpotsOf(program), range);
}

/** Refuses if the range may use a name that the tree does not show there. */
export function needNoHiddenNames(program: Program, range: Range): void {
  needNoneIn(misreadSpotsOf(program), range);
}
