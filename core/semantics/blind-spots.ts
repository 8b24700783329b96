import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import type { Node } from '../syntax/node.ts';
import { contains, hullOf, overlaps, type Range } from '../syntax/ranges.ts';
import { CLASS_BODIES, outermostFunction } from '../syntax/shapes.ts';
import type { BlindSpot } from './macros/preprocessor.ts';
import type { Program } from './program.ts';

const PARSE_ERROR = 'there is a parse error nearby';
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
  const statement = body?.children.find((child) => overlaps(child, spot));
  if (statement) return { ...hullOf([statement, spot]), reason: spot.reason };
  const owners =
    HOLDERS.has(around.type) && !outermostFunction(around)
      ? around.children.filter((child) => overlaps(child, spot))
      : [spread(around)];
  const start = Math.min(spot.start, owners[0]?.start ?? Infinity);
  return { start, end: Math.max(spot.end, owners.at(-1)?.end ?? 0), reason: spot.reason };
}

/** Where the tree may not be what the compiler sees, so that nothing can be proved. */
export const blindSpotsOf = memo((program: Program): BlindSpot[] => {
  const { tree, preprocessed, tokens } = program;
  const spots = [...preprocessed.blindSpots];
  for (const directive of preprocessed.directives) {
    const isInclude = directive.name === 'include';
    const isPragma =
      directive.name === 'pragma' && !HARMLESS_PRAGMA.test(directive.operands.map(({ text }) => text).join(' '));
    const around = !directive.isDead && (isInclude || isPragma) ? tree.nodeAt(directive) : tree.root;
    if (outermostFunction(around) || (isInclude && CLASS_BODIES.includes(around.type))) {
      spots.push({
        start: directive.start,
        end: directive.end,
        reason: `a \`#${directive.name}\` stands in the code around it`,
      });
    }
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

export function needClearView(program: Program, range: Range): void {
  const isPoint = range.start === range.end;
  const spot = blindSpotsOf(program).find((one) => overlaps(one, range) || (!isPoint && contains(range, one)));
  need(!spot, spot?.reason ?? '');
}
