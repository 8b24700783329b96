import { LANGUAGES } from '../languages.ts';
import { memo } from '../memo.ts';
import { wherePossible } from '../refusal.ts';
import type { Program } from '../semantics/program.ts';
import { mergeTallies } from '../style/style.ts';
import { overlaps, type Range } from '../syntax/ranges.ts';
import type { Attribute, Rewrite, Site } from './attribute.ts';
import { INDENT, PLACE, SPACE, type Decide, type Habit } from './layout/habits.ts';
import { layOut, survey } from './layout/lay-out.ts';
import { LIBERTIES } from './layout/output.ts';
import { distantPreset } from './layout/presets.ts';
import { deciderFor, splitValue } from './layout/target.ts';

/** What an editor offers on a file's first line. */
const FILE_ACTIONS = new Map([
  [INDENT.level.value('tab'), 'Indent the file with tabs'],
  [INDENT.level.value('2 spaces'), 'Indent the file with 2 spaces'],
  [INDENT.level.value('4 spaces'), 'Indent the file with 4 spaces'],
  [PLACE.brace.value('space'), 'Put every opening brace at the end of a line'],
  [PLACE.brace.value('newline'), 'Put every opening brace on a line of its own'],
  [SPACE.operator.value('space'), 'Put spaces around every operator'],
  [SPACE.operator.value('none'), 'Remove the spaces around every operator'],
]);

/** Past so many places of one habit, only the 8th, 16th, 32nd and so on are sites: they tell as much as all would. */
const FIRST_PLACES = 4;

/** One habit changes inside `scope`. The lines that this disturbs follow the file's other habits. */
function rewriteWithin(program: Program, scope: Range, to: string, isMeant: (at: Range) => boolean): Rewrite {
  const [name, choice] = splitValue(to);
  const usual = deciderFor(mergeTallies(sitesOf(program)));
  const decide: Decide = (habit, found, at) => {
    const isChanged = habit.root.name === name.split(' ')[0] && habit.choices.includes(choice) && isMeant(at);
    return isChanged ? choice : (found ?? usual(habit, found, at));
  };
  const steps = layOut(program, decide).filter((step) => overlaps(step, scope));
  return { edits: wherePossible(steps, (step) => step.rewrite().edits).flat(), liberties: LIBERTIES };
}

function siteAt(program: Program, habit: Habit, found: string, at: Range): Site {
  const rewrite = (to: string): Rewrite => rewriteWithin(program, { start: -1, end: Infinity }, to, () => true);
  const site = { start: at.start, end: at.end, value: habit.value(found), rewrite };
  if (habit === PLACE.fileStart) {
    const titleOf = (to: string): string => FILE_ACTIONS.get(to) ?? to;
    return { ...site, end: program.text.length, alternatives: () => [...FILE_ACTIONS.keys()], titleOf };
  }
  if (habit.root !== PLACE.optionalBraces) return site;
  return {
    ...site,
    rewrite: (to) => rewriteWithin(program, { start: at.start - 1, end: at.end + 1 }, to, (other) => other === at),
    alternatives: () => habit.choices.map((choice) => habit.value(choice)),
    titleOf: () => (found === 'omitted' ? 'Add braces' : 'Remove the braces'),
  };
}

const sitesOf = memo((program: Program): Site[] => {
  const sites: Site[] = [];
  const places = new Map<Habit, number>();
  survey(program, (habit, found, at) => {
    if (found === undefined) return habit.choices[0];
    const count = (places.get(habit) ?? 0) + 1;
    places.set(habit, count);
    const isSampled = count <= FIRST_PLACES || (count & (count - 1)) === 0 || habit.root === PLACE.optionalBraces;
    if (isSampled) sites.push(siteAt(program, habit, found, at));
    return found;
  });
  return sites.sort((a, b) => a.start - b.start);
});

export const layout: Attribute = {
  id: 24,
  name: 'layout',
  languages: LANGUAGES,
  values: [],
  sites: sitesOf,
  plan: (program, target) => (target.length > 0 ? layOut(program, deciderFor(target)) : []),
  contrast: distantPreset,
};
