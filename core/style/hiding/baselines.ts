/** The strategies that never ask the model for a prediction. */
import { greatest, sort } from 'd3-array';
import type { Attribute } from '../../attributes/attribute.ts';
import { pick, shuffled } from '../../random.ts';
import { countLineBreaks } from '../../syntax/lines.ts';
import type { Program } from '../../semantics/program.ts';
import { discrepanciesOf } from '../discrepancies.ts';
import type { Draft } from '../draft.ts';
import { imitated, inStages } from '../imitate.ts';
import { sitesOf, talliesOf } from '../measure.ts';
import { valueGoal } from '../restyle.ts';
import type { Style } from '../style.ts';
import { commonestValue, contrastGoal } from './goals.ts';
import { othersOf, profileOf, type ModelSearch, type Search } from './search.ts';

function someIds({ attributes, moves, random }: Search): number[] {
  return shuffled(attributes, random)
    .slice(0, moves)
    .map(({ id }) => id);
}

/** With no model: every attribute moves away from the file's own habit. */
export function hideByContrast(search: Search): Draft {
  const { start, random } = search;
  return inStages(start, (attribute) => contrastGoal(attribute, start.program, random), someIds(search));
}

/** The paper's baseline: each attribute takes another value at random. */
export function hideAtRandom(search: Search): Draft {
  const { start, random } = search;
  return inStages(
    start,
    (attribute) => {
      if (attribute.values.length === 0) return contrastGoal(attribute, start.program, random);
      const habit = commonestValue(talliesOf(start.program, attribute));
      return valueGoal(
        attribute,
        pick(
          attribute.values.filter((value) => value !== habit),
          random,
        ),
      );
    },
    someIds(search),
  );
}

/** The lines that imitation would touch. A site of an open attribute counts as one. */
function linesToChange(program: Program, attribute: Attribute, target: Style): number {
  const tallies = target[attribute.id] ?? [];
  if (attribute.values.length > 0) {
    const sites = discrepanciesOf(program, attribute, tallies);
    return sites.reduce((lines, { site }) => lines + 1 + countLineBreaks(program.text, site.start, site.end), 0);
  }
  const values = new Set(tallies.map(({ value }) => value));
  return tallies.length === 0 ? 0 : sitesOf(program, attribute).filter(({ value }) => !values.has(value)).length;
}

/** The paper's hiding (3.2): imitates the author for whom the most lines must change. */
export function hideAsInPaper(search: ModelSearch): Draft {
  const { start, attributes, moves, target } = search;
  const costs = (style: Style): { id: number; lines: number }[] =>
    attributes.map((attribute) => ({ id: attribute.id, lines: linesToChange(start.program, attribute, style) }));
  const total = (author: number): number => costs(profileOf(search, author)).reduce((sum, { lines }) => sum + lines, 0);
  const farthest = target ?? greatest(othersOf(search), total);
  if (farthest === undefined) return start;
  const style = profileOf(search, farthest);
  return imitated(
    start,
    style,
    sort(costs(style), ({ lines }) => -lines)
      .slice(0, moves)
      .map(({ id }) => id),
  );
}
