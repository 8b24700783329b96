import { greatest, sum } from 'd3-array';
import { shuffled, type Random } from '../../random.ts';
import type { Tally } from '../../style/style.ts';
import { INDENT, PLACE, SPACE } from './habits.ts';
import { splitValue } from './target.ts';

const tally = (value: string): Tally => ({ value, count: 100 });

/** Layouts that many people use, so that none of them points at one. What they do not name is the usual choice. */
const PRESETS: Tally[][] = [
  [INDENT.level.value('2 spaces'), SPACE.operator.value('space'), PLACE.brace.value('space')],
  [INDENT.level.value('4 spaces'), SPACE.operator.value('space'), PLACE.brace.value('space')],
  [
    INDENT.level.value('tab'),
    SPACE.operator.value('space'),
    PLACE.brace.value('newline'),
    PLACE.elseAfterBlock.value('newline'),
    PLACE.optionalBraces.value('omitted'),
  ],
  [
    INDENT.level.value('4 spaces'),
    PLACE.brace.value('newline'),
    PLACE.elseAfterBlock.value('newline'),
    ...[SPACE.operator, SPACE.keyword, SPACE.afterComma, SPACE.afterSemicolon].map((habit) => habit.value('none')),
  ],
].map((values) => values.map(tally));

const MARKED_HABITS = [INDENT.level, SPACE.operator, PLACE.brace];
const MIN_DISTANCE = 1.5;

/** For each marked habit, the share of the file's places that the preset would change, added up. */
function distance(own: readonly Tally[], preset: readonly Tally[]): number {
  return sum(MARKED_HABITS, ({ name }) => {
    const of = (tallies: readonly Tally[]): Tally[] => tallies.filter(({ value }) => value.split(/:? /)[0] === name);
    const [, wanted] = splitValue(of(preset)[0].value);
    const changed = sum(of(own), ({ value, count }) => (splitValue(value)[1] === wanted ? 0 : count));
    return changed / sum(of(own), ({ count }) => count) || 0;
  });
}

/** Any layout that is far from the file's own. Its exact opposite would tell as much about the author as it did. */
export function distantPreset(own: readonly Tally[], random: Random): Tally[] {
  return greatest(shuffled(PRESETS, random), (preset) => Math.min(distance(own, preset), MIN_DISTANCE)) as Tally[];
}
