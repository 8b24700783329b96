import { max, sort, sum } from 'd3-array';
import { LANGUAGES } from '../languages.ts';
import { memo } from '../memo.ts';
import { attempt, Refusal, refuse } from '../refusal.ts';
import { programOf, type Program } from '../semantics/program.ts';
import type { Tally } from '../style/style.ts';
import { vet } from '../style/vet.ts';
import { countLineBreaks } from '../syntax/lines.ts';
import type { Node } from '../syntax/node.ts';
import { LOOPS } from '../syntax/shapes.ts';
import type { Attribute, Rewrite, Site, Step } from './attribute.ts';
import { extract } from './functions/extract.ts';
import { inline, onlyCallOf } from './functions/inline.ts';

const CONTROLS = new Set(['if_statement', 'switch_statement', ...LOOPS]);
const LEAST_TOKENS = 15;
const LENGTHS = [5, 10, 20, 40, 80, 160];
/** The share of a target's functions that its limits must cover. */
const USUAL = 0.9;

/** The layers of loops and branches in a node, itself included. An `else if` stays on its layer. */
const depthOf = memo((node: Node): number => {
  const isLayer = CONTROLS.has(node.type) && node.previous?.type !== 'else';
  const holdsStatements = (child: Node): boolean =>
    child.children.length > 0 && !child.type.endsWith('_expression') && child.type !== 'expression_statement';
  return Number(isLayer) + (max(node.children.filter(holdsStatements), depthOf) ?? 0);
});

const linesOf = ({ tree, start, end }: Node): number => countLineBreaks(tree.text, start, end) + 1;

function functionsOf({ tree }: Program): Node[] {
  return tree.ofType('function_definition').filter((node) => node.isWritten && node.childOfType('block'));
}

/** How many layers a node stands in, itself included. */
function layerOf(node: Node): number {
  if (!node.parent || node.type === 'function_definition') return 0;
  return layerOf(node.parent) + Number(CONTROLS.has(node.type) && node.previous?.type !== 'else');
}

/** The loops and branches that would make a function shallower or much shorter, those that hold the deepest first. */
function blocksIn(definition: Node): Node[] {
  const sizeOf = ({ first, last }: Node): number => last - first;
  const isWorthIt = (node: Node): boolean =>
    layerOf(node) > 1
      ? sizeOf(node) > LEAST_TOKENS
      : sizeOf(node) > 2 * LEAST_TOKENS && 2 * sizeOf(node) < sizeOf(definition.part('body'));
  const blocks = definition
    .find(...LOOPS, 'if_statement')
    .filter((node) => node.isWritten && node.previous?.type !== 'else' && isWorthIt(node));
  // A cut in the middle leaves both halves shallower.
  return sort(
    blocks,
    (node) => -(layerOf(node) + depthOf(node)),
    (node) => Math.abs(layerOf(node) - 1 - depthOf(node)),
  );
}

const MOST_TRIED = 8;

function extractFrom(definition: Node, blocks = blocksIn(definition), turn = 0): Rewrite {
  let refusal: Refusal | undefined;
  for (const block of blocks.slice(0, MOST_TRIED)) {
    const outcome = attempt(() => {
      const rewrite = extract(block, definition, turn);
      vet(programOf(block), rewrite);
      return rewrite;
    });
    if (!(outcome instanceof Refusal)) return outcome;
    refusal ??= outcome;
  }
  return refuse(refusal?.reason ?? 'it has no block to extract');
}

function sitesAt(definition: Node): Site[] {
  const head = { start: definition.start, end: definition.part('body').start };
  const rewrite = (to: string): Rewrite => (to === 'inline' ? inline(definition) : extractFrom(definition));
  const alternatives = (): string[] => [
    ...(blocksIn(definition).length > 0 ? ['extract'] : []),
    ...(onlyCallOf(definition) ? ['inline'] : []),
  ];
  const titleOf = (to: string): string =>
    to === 'inline' ? 'Inline this function at its only call' : 'Extract a block of this function';
  const length = LENGTHS.find((most) => linesOf(definition) <= most);
  return [
    { ...head, value: length ? `up to ${length} lines` : `over ${LENGTHS.at(-1)} lines`, role: 'lines', rewrite },
    { ...head, value: `nesting ${depthOf(definition)}`, role: 'nesting', rewrite, alternatives, titleOf },
  ];
}

/** What the target's functions seldom exceed. */
function limitOf(target: readonly Tally[], role: string): number {
  const amountOf = ({ value }: Tally): number =>
    value.startsWith('over') ? Infinity : Number(/\d+/.exec(value)?.[0] ?? Infinity);
  const tallies = sort(
    target.filter((tally) => tally.role === role),
    amountOf,
  );
  let rest = USUAL * sum(tallies, ({ count }) => count);
  const usual = tallies.find(({ count }) => (rest -= count) <= 0);
  return usual ? amountOf(usual) : Infinity;
}

function plan(program: Program, target: readonly Tally[]): Step[] {
  if (target.length === 0) return [];
  const [nesting, lines] = [Math.max(limitOf(target, 'nesting'), 1), limitOf(target, 'lines')];
  const isShallow = (tally: Tally): boolean => tally.role === 'nesting' && /^nesting [01]$/.test(tally.value);
  const likesHelpers =
    2 * sum(target.filter(isShallow), ({ count }) => count) >
    sum(target, ({ role, count }) => (role === 'nesting' ? count : 0));
  let turn = 0;
  return functionsOf(program).flatMap((definition): Step[] => {
    const place = { start: definition.start, end: definition.part('body').start };
    const isTooLong = linesOf(definition) > lines;
    if (isTooLong || depthOf(definition) > nesting) {
      const blocks = blocksIn(definition).filter(
        (block) => isTooLong || (layerOf(block) > 1 && layerOf(block) + depthOf(block) - 1 > nesting),
      );
      const own = turn++;
      return blocks.length > 0 ? [{ ...place, rewrite: () => extractFrom(definition, blocks, own) }] : [];
    }
    const caller = likesHelpers ? undefined : onlyCallOf(definition)?.enclosing('function_definition');
    const fits =
      caller && depthOf(caller) + depthOf(definition) <= nesting && linesOf(caller) + linesOf(definition) <= lines;
    return fits ? [{ ...place, rewrite: () => inline(definition) }] : [];
  });
}

/** Deep functions lose a layer, and a file without any takes its helpers in. */
function contrast(own: readonly Tally[]): Tally[] {
  const deepest = max(own, ({ role, value }) => (role === 'nesting' ? Number(/\d+/.exec(value)?.[0]) : 0)) ?? 0;
  return [{ value: `nesting ${deepest > 2 ? deepest - 1 : 9}`, count: 1, role: 'nesting' }];
}

export const functionShape: Attribute = {
  id: 23,
  name: 'function-shape',
  languages: LANGUAGES,
  values: [],
  sites: (program) => functionsOf(program).flatMap(sitesAt),
  plan,
  contrast,
};
