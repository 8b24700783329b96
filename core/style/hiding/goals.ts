import type { Attribute } from '../../attributes/attribute.ts';
import { pick, type Random } from '../../random.ts';
import type { Program } from '../../semantics/program.ts';
import type { Goal } from '../draft.ts';
import { talliesOf } from '../measure.ts';
import { styleGoal, valueGoal } from '../restyle.ts';
import { withoutRoles, type Style, type Tally } from '../style.ts';

/** Whatever the role. */
export function commonestValue(tallies: readonly Tally[]): string | undefined {
  return withoutRoles(tallies)[0]?.value;
}

/** Away from the file's own habit: to nothing where that is a value, else to any other. */
export function contrastGoal(attribute: Attribute, program: Program, random: Random): Goal | undefined {
  const own = talliesOf(program, attribute);
  if (attribute.contrast) return styleGoal(attribute, attribute.contrast(own, random, program.language));
  if (own.length === 0) return undefined;
  const habit = commonestValue(own);
  return valueGoal(
    attribute,
    attribute.removal ??
      pick(
        attribute.values.filter((value) => value !== habit),
        random,
      ),
  );
}

/** Each way to rewrite one attribute: to each of its values or, if it is open, like each of these styles or like none. */
export function movesOf(attribute: Attribute, program: Program, styles: readonly Style[], random: Random): Goal[] {
  if (attribute.values.length === 0) {
    const borrowed = styles.flatMap((style) => (style[attribute.id] ? styleGoal(attribute, style[attribute.id]) : []));
    return [...borrowed, contrastGoal(attribute, program, random) ?? []].flat();
  }
  const own = talliesOf(program, attribute);
  return attribute.values.filter((to) => own.some(({ value }) => value !== to)).map((to) => valueGoal(attribute, to));
}
