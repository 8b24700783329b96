import { attributeFor, ATTRIBUTES, STAGES } from '../attributes/index.ts';
import type { Attribute } from '../attributes/attribute.ts';
import { memo } from '../memo.ts';
import type { Source } from '../source.ts';
import { Draft, firstDraftOf, type Goal, type Restyled } from './draft.ts';
import { sitesOf } from './measure.ts';
import { styleGoal } from './restyle.ts';
import { shareableStyle } from './shareable.ts';
import type { Style, Tally } from './style.ts';

export interface ImitateOptions {
  /** The ids of the attributes that may change. All, if left out. */
  only?: readonly number[];
  /** Comments, unused code and unused definitions may go, where the target has none. */
  mayRemove?: boolean;
}

/** An unsafe attribute takes part only on request; naming it without allowing it gets a refusal that says so. */
export function takesPart(attribute: Attribute, source: Source, only?: readonly number[]): boolean {
  return (
    attribute.languages.includes(source.language) &&
    (only?.includes(attribute.id) ?? (!attribute.unsafe || !!source.unsafe))
  );
}

/** Goes through the attributes in the order of their stages. */
export function inStages(
  draft: Draft,
  goalFor: (attribute: Attribute) => Goal | undefined,
  only?: readonly number[],
): Draft {
  const chosen = ATTRIBUTES.filter((attribute) => takesPart(attribute, draft.program.source, only));
  const goals = new Map(chosen.map((attribute) => [attribute, goalFor(attribute)]));
  const goalsOf = (stage: readonly Attribute[]): Goal[] =>
    stage.flatMap((attribute) => {
      const goal = goals.get(attribute);
      if (!goal || stage === STAGES.findLast((one) => one.includes(attribute))) return goal ?? [];
      return {
        attribute,
        isProvisional: true,
        steps: (program) => goal.steps(program).filter(({ isLate }) => !isLate),
      };
    });
  return STAGES.reduce((current, stage) => current.pursue(goalsOf(stage)), draft);
}

/**
 * The paper's imitation (3.1): rewrites the sites at which a file departs from the target's style, and removes what the
 * target would not have. An attribute of which the style says nothing is left alone.
 */
export function imitated(draft: Draft, target: Style, only?: readonly number[]): Draft {
  return inStages(draft, (attribute) => target[attribute.id] && styleGoal(attribute, target[attribute.id]), only);
}

/** Like `styleGoal`, but comments, unused code and unused definitions stay. */
function keepingGoal(attribute: Attribute, target: readonly Tally[]): Goal {
  const { plan, removal } = attribute;
  if (plan) return { attribute, steps: (program) => plan(program, target, { keepsUnused: true }) };
  return styleGoal(
    attribute,
    target.filter(({ value }) => value !== removal),
  );
}

/** Imitation for a user's file: none of their work is deleted, and none of the target's data is written. */
export function imitation(source: Source, target: Style, { only, mayRemove }: ImitateOptions = {}): Draft {
  const start = firstDraftOf(source);
  const valuesOf = memo((attribute: Attribute) => new Set(sitesOf(start.program, attribute).map(({ value }) => value)));
  // What the file already holds is the user's own, and stays if the target has it too.
  const style = shareableStyle(target, (id, value) => valuesOf(attributeFor(id)).has(value));
  const goalFor = mayRemove ? styleGoal : keepingGoal;
  return inStages(start, (attribute) => style[attribute.id] && goalFor(attribute, style[attribute.id]), only);
}

export function imitate(source: Source, target: Style, options?: ImitateOptions): Restyled {
  return imitation(source, target, options).result;
}
