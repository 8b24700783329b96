/** A model's answer, and how it is put to the user. No wording here claims more than the verdict does. */
import { percent } from './numbers.ts';

export type Verdict = 'attributed' | 'uncertain' | 'unknown' | 'too-short';

export interface Candidate {
  author: string;
  probability: number;
}

export interface Prediction {
  verdict: Verdict;
  /** The file, or one much like it, was in training: the answer is a memory. */
  trainedOn: boolean;
  /**
   * Absent without a claim, and where the file is too short, or in the wrong language, to test one.
   * Null where the model can't tell: it is neither clearly the author's, nor below what their new work was measured to score.
   */
  fitsClaim?: boolean | null;
  /** The claimed author's, who may not be among the candidates. */
  claimProbability?: number;
  candidates: Candidate[];
}

export const NOT_PROOF = 'A likeness of style is evidence, not proof.';
export const MEMORY = 'The model was trained on this file or one much like it, so this is only a memory.';

/** Beside any other verdict, a name with a high probability would read as an accusation. */
export function namesSomeone({ verdict }: Prediction): boolean {
  return verdict === 'attributed' || verdict === 'uncertain';
}

const HEADLINES: Record<Verdict, (best: string) => string> = {
  attributed: (best) => `attributed to ${best}`,
  uncertain: (best) => `uncertain, maybe ${best}`,
  unknown: () => "unknown: unlike the work of any of the model's authors",
  'too-short': () => 'too short to tell',
};

export function headlineOf({ verdict, candidates }: Prediction): string {
  return HEADLINES[verdict](candidates[0].author);
}

export function summaryOf(prediction: Prediction): string {
  return headlineOf(prediction) + (prediction.trainedOn ? ' (a memory: the model was trained on it)' : '');
}

/** Short enough for a status bar. */
export function labelOf(prediction: Prediction): string {
  const {
    verdict,
    trainedOn,
    candidates: [best],
  } = prediction;
  const unnamed = verdict === 'unknown' ? 'unknown author' : HEADLINES['too-short']('');
  const named = `${verdict === 'uncertain' ? 'maybe ' : ''}${best.author} ${percent(best.probability)}`;
  return (namesSomeone(prediction) ? named : unnamed) + (trainedOn ? ', trained on' : '');
}
