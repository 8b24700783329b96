import { attributeFor } from '../attributes/index.ts';
import type { Attribute, Site, Step } from '../attributes/attribute.ts';
import { UserError } from '../errors.ts';
import { analyse } from '../semantics/program.ts';
import type { Source } from '../source.ts';
import { discrepanciesOf } from './discrepancies.ts';
import { Draft, type Goal, type Move, type Restyled } from './draft.ts';
import { sitesOf } from './measure.ts';
import type { Tally } from './style.ts';

export function stepTo(site: Site, to: string): Step {
  return { start: site.start, end: site.end, isLate: site.isLate, rewrite: () => site.rewrite(to) };
}

/** Every site of a closed attribute gets one value. */
export function valueGoal(attribute: Attribute, to: string): Goal {
  return {
    attribute,
    move: { id: attribute.id, to },
    steps: (program) => sitesOf(program, attribute).flatMap((site) => (site.value === to ? [] : stepTo(site, to))),
  };
}

/** An attribute comes to look like the target's tallies. */
export function styleGoal(attribute: Attribute, target: readonly Tally[]): Goal {
  return {
    attribute,
    move: { id: attribute.id, target },
    steps: (program) =>
      attribute.plan?.(program, target) ??
      discrepanciesOf(program, attribute, target).map(({ site, to }) => stepTo(site, to)),
  };
}

export function replayed(start: Draft, moves: readonly Move[]): Draft {
  return moves.reduce((draft, move) => draft.pursue([goalOf(move)]), start);
}

function goalOf(move: Move): Goal {
  return 'to' in move ? valueGoal(attributeFor(move.id), move.to) : styleGoal(attributeFor(move.id), move.target);
}

export function needValue({ name, values }: Attribute, to: string): void {
  if (values.length === 0) throw new UserError(`${name} takes its values from a profile: use imitate --only`);
  if (!values.includes(to)) throw new UserError(`${name} has no value "${to}": choose from ${values.join(', ')}`);
}

export function rewriteAll(source: Source, attribute: Attribute, to: string): Restyled {
  return withValue(source, attribute, to).result;
}

export function withValue(source: Source, attribute: Attribute, to: string): Draft {
  needValue(attribute, to);
  return new Draft(analyse(source)).pursue([valueGoal(attribute, to)]);
}

export function restyle(source: Source, attribute: Attribute, target: readonly Tally[]): Restyled {
  return new Draft(analyse(source)).pursue([styleGoal(attribute, target)]).result;
}
