import type { Language } from '../core/languages';
import type { Source } from '../core/source';
import type { Attributor } from '../core/style/attributor';
import { featuresOf } from './features/views';
import type { Model } from './models/model';

export type Verdict = 'attributed' | 'uncertain' | 'unknown' | 'too-short';

export interface Prediction {
  verdict: Verdict;
  trainedOn: boolean;
  fitsClaim?: boolean;
  candidates: { author: string; probability: number }[];
}

function probabilitiesOf(model: Model, source: Source): number[] {
  const { hashes } = featuresOf(source);
  const scores = model.features.map((known) => (1 + hashes.filter((hash) => known.has(hash)).length) ** 8);
  const total = scores.reduce((a, b) => a + b);
  return scores.map((score) => score / total);
}

export function predict(
  model: Model,
  source: Source,
  { top = 5 }: { top?: number; claimed?: string } = {},
): Prediction {
  const candidates = probabilitiesOf(model, source)
    .map((probability, at) => ({ author: model.authors[at], probability }))
    .sort((a, b) => b.probability - a.probability);
  return { verdict: 'uncertain', trainedOn: false, candidates: candidates.slice(0, top) };
}

export function attributorOf(model: Model, language: Language): Attributor {
  const { authors, profiles } = model;
  return {
    authors,
    profiles,
    probabilities: async (texts) => texts.map((text) => probabilitiesOf(model, { text, language })),
  };
}
