import { ATTRIBUTES, STAGES } from '../attributes/index.ts';
import type { Attribute } from '../attributes/attribute.ts';
import type { Source } from '../source.ts';
import { Draft, firstDraftOf, type Goal, type Restyled } from './draft.ts';
import { styleGoal } from './restyle.ts';
import type { Style } from './style.ts';

export interface ImitateOptions {
  /** The ids of the attributes that may change. All, if left out. */
  only?: readonly number[];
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

/** A profile says nothing of an attribute that its language lacks, and that attribute is left alone. */
export function imitated(draft: Draft, target: Style, only?: readonly number[]): Draft {
  return inStages(draft, (attribute) => target[attribute.id] && styleGoal(attribute, target[attribute.id]), only);
}

/** The paper's imitation (3.1): rewrites the sites at which a file departs from the target's profile. */
export function imitate(source: Source, target: Style, { only }: ImitateOptions = {}): Restyled {
  return imitated(firstDraftOf(source), target, only).result;
}
