import { UserError } from '../core/errors';
import type { Language } from '../core/languages';
import type { Source } from '../core/source';
import type { Attributor } from '../core/style/attributor';
import { releaseTrees } from '../core/syntax/parser';
import { isAmong } from './features/fingerprints';
import { featuresOf, isTooShort } from './features/views';
import { probabilitiesOf, standingOf } from './models/calibration';
import type { Model } from './models/model';

export type Verdict = 'attributed' | 'uncertain' | 'unknown' | 'too-short';

export interface Prediction {
  verdict: Verdict;
  /** The file, or one much like it, was in training: the answer is a memory. */
  trainedOn: boolean;
  /** Absent without a claim, and where the file is too short, or in the wrong language, to test one. */
  fitsClaim?: boolean;
  candidates: { author: string; probability: number }[];
}

export const DEFAULT_TOP = 5;
const LEAST_PROBABILITY = 0.9;

export function indexOfAuthor({ authors }: Model, name: string): number {
  const index = authors.indexOf(name.normalize());
  if (index < 0) throw new UserError(`the model has no author named ${name}`);
  return index;
}

function verdictOn(model: Model, language: Language, scores: Float64Array, probabilities: Float64Array): Verdict {
  const { leastFit, leastLead } = model.calibration;
  const { best, lead } = standingOf(scores);
  if (scores[best] < leastFit) return 'unknown';
  // The language alone would point to its only writer, and says nothing of someone who never wrote it.
  const writers = model.languages.filter((written) => written.includes(language));
  const isContested = writers.length > 1 && model.languages[best].includes(language);
  const isClear = leastLead !== null && lead > leastLead && probabilities[best] >= LEAST_PROBABILITY;
  return isContested && isClear ? 'attributed' : 'uncertain';
}

export function predict(
  model: Model,
  source: Source,
  { top = DEFAULT_TOP, claimed }: { top?: number; claimed?: string } = {},
): Prediction {
  const claimant = claimed === undefined ? undefined : indexOfAuthor(model, claimed);
  const features = featuresOf(source);
  const scores = model.network.scoresOf(features, source);
  const probabilities = probabilitiesOf(scores, model.calibration);
  const trainedOn = isAmong(model.fingerprints, features.skeleton);
  const candidates = model.authors
    .map((author, at) => ({ author, probability: probabilities[at] }))
    .sort((a, b) => b.probability - a.probability)
    .slice(0, top);

  const isKnownLanguage = model.languages.some((written) => written.includes(source.language));
  if (!isKnownLanguage) return { verdict: 'unknown', trainedOn, candidates };
  if (isTooShort(features)) return { verdict: 'too-short', trainedOn, candidates };
  const verdict = verdictOn(model, source.language, scores, probabilities);
  if (claimant === undefined) return { verdict, trainedOn, candidates };
  const isAnothers = verdict === 'attributed' && standingOf(scores).best !== claimant;
  return { verdict, trainedOn, fitsClaim: !isAnothers && scores[claimant] >= model.calibration.leastFit, candidates };
}

export function attributorOf(model: Model, language: Language): Attributor {
  const { authors, profiles, network, calibration } = model;
  const probabilitiesFor = (source: Source): Float64Array =>
    probabilitiesOf(network.scoresOf(featuresOf(source), source), calibration);
  return {
    authors,
    profiles,
    writers: authors.flatMap((_, author) => (model.languages[author].includes(language) ? author : [])),
    probabilities: (texts) => releaseTrees().then(() => texts.map((text) => probabilitiesFor({ text, language }))),
  };
}
