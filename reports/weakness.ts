/** An audit tests its own model, since most submissions are by the author who claims them. */
import type { Answer, Section } from './report.ts';

/** The model is weak if it puts the claimed author first for a smaller share of the submissions. */
const LEAST_SHARE_FIRST = 0.75;

/** Nothing where the model is not weak, or the answers are no audit's. */
export function weaknessOf(answers: readonly Answer[]): string | undefined {
  const judged = answers.filter(({ rank, claimProbability }) => rank !== undefined && claimProbability !== undefined);
  const first = judged.filter(({ claimed, candidates }) => candidates?.[0].author === claimed).length;
  if (first >= LEAST_SHARE_FIRST * judged.length) return undefined;
  return `The model is weak on this course: it put the claimed author first for only ${first} of ${judged.length} submissions, so a place near the top of the ranking says little.`;
}

export function weaknessSections(answers: readonly Answer[]): Section[] {
  const text = weaknessOf(answers);
  return text ? [{ heading: 'How far to trust this', blocks: [{ kind: 'text', text, isWarning: true }] }] : [];
}
