import { UserError } from '../core/errors.ts';
import type { Language } from '../core/languages.ts';
import { isHeaderPath } from '../core/languages.ts';
import type { Source } from '../core/source.ts';
import type { Attributor } from '../core/style/attributor.ts';
import { releaseTrees } from '../core/syntax/parser.ts';
import type { Range } from '../core/syntax/ranges.ts';
import type { Prediction, Verdict } from '../core/verdicts.ts';
import { nameKey } from './corpus/people.ts';
import { isAmong } from './features/fingerprints.ts';
import { featuresOf, isTooShort } from './features/views.ts';
import { probabilitiesOf, standingOf } from './models/calibration.ts';
import type { Model } from './models/model.ts';

export interface PredictOptions {
  top?: number;
  claimed?: string;
}

export const DEFAULT_TOP = 5;
const LEAST_PROBABILITY = 0.9;
/** A range that was measured on few files reaches down to strangers' scores, so a score in it is not enough. */
const LEAST_PROBABILITY_TO_FIT = 0.8;

export function indexOfAuthor({ authors }: Model, name: string): number {
  const exact = authors.indexOf(name.normalize());
  const index = exact < 0 ? authors.map(nameKey).indexOf(nameKey(name)) : exact;
  if (index < 0) throw new UserError(`the model has no author named ${name}`);
  return index;
}

interface Reading {
  language: Language;
  scores: Float64Array;
  skeleton: Int32Array;
}

/** A header that could be either is C++ to a model that knows no C. */
export function languageTo({ languages }: Model, { language, path = '' }: Source): Language {
  return language === 'c' && isHeaderPath(path) && !languages.some((written) => written.includes('c'))
    ? 'cpp'
    : language;
}

/** Starter code counts for nobody, here as in training. */
export function readingOf(model: Model, source: Source): Reading {
  const own = { text: model.template.removeFrom(source.text), language: languageTo(model, source) };
  const features = featuresOf(own);
  return { language: own.language, scores: model.network.scoresOf(features, own), skeleton: features.skeleton };
}

function verdictOn(model: Model, readings: Reading[], scores: Float64Array, probabilities: Float64Array): Verdict {
  const { leastFit, leastLead } = model.calibration;
  const { best, lead } = standingOf(scores);
  if (leastLead === null) return 'uncertain';
  if (scores[best] < leastFit) return 'unknown';
  // The language alone would point to its only writer, and says nothing of someone who never wrote it.
  const isContested = readings.some(
    ({ language }) =>
      model.languages[best].includes(language) &&
      model.languages.some((written, author) => author !== best && written.includes(language)),
  );
  const isClear = lead > leastLead && probabilities[best] >= LEAST_PROBABILITY;
  return isContested && isClear ? 'attributed' : 'uncertain';
}

function fitOf(
  { calibration }: Model,
  claimant: number,
  verdict: Verdict,
  scores: Float64Array,
  probabilities: Float64Array,
): boolean | null {
  const { leastLead, leastOwn, leastFit, leastOnNewWork } = calibration;
  if (verdict === 'attributed' && standingOf(scores).best !== claimant) return false;
  const least = leastOwn ? leastOwn[claimant] : leastFit;
  if (leastLead === null || least === null) return null;
  const isInRange = verdict !== 'unknown' && scores[claimant] >= least;
  if (isInRange) return probabilities[claimant] >= LEAST_PROBABILITY_TO_FIT ? true : null;
  // An author's own new assignment often scores below the range of those that the model knows.
  const bound = leastOnNewWork ? leastOnNewWork[claimant] : Infinity;
  return bound !== null && scores[claimant] < bound ? false : null;
}

/** A mean stays on the scale that was calibrated, so more files never make a stranger's work look surer. */
function meanScores(readings: readonly Reading[], authors: number): Float64Array {
  const weights = readings.map(({ skeleton }) => Math.sqrt(skeleton.length + 1));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const scores = new Float64Array(authors);
  readings.forEach((reading, at) =>
    reading.scores.forEach((score, author) => (scores[author] += (weights[at] / total) * score)),
  );
  return scores;
}

/** Judges the files of one submission or commit as one person's work. */
export function predictTogether(
  model: Model,
  sources: readonly Source[],
  { top = DEFAULT_TOP, claimed }: PredictOptions = {},
): Prediction {
  const claimant = claimed === undefined ? undefined : indexOfAuthor(model, claimed);
  const all = sources.map((source) => readingOf(model, source));
  const inKnownLanguage = all.filter(({ language }) => model.languages.some((written) => written.includes(language)));
  const usable = inKnownLanguage.filter((reading) => !isTooShort(reading));
  const judged = usable.length > 0 ? usable : all;
  const scores = meanScores(judged, model.authors.length);
  const probabilities = probabilitiesOf(scores, model.calibration);
  const trainedOn = judged.some(({ skeleton }) => isAmong(model.fingerprints, skeleton));
  const candidates = model.authors
    .map((author, at) => ({ author, probability: probabilities[at] }))
    .sort((a, b) => b.probability - a.probability)
    .slice(0, top);

  if (all.length > 0 && inKnownLanguage.length === 0) return { verdict: 'unknown', trainedOn, candidates };
  if (usable.length === 0) return { verdict: 'too-short', trainedOn, candidates };
  const verdict = verdictOn(model, usable, scores, probabilities);
  if (claimant === undefined) return { verdict, trainedOn, candidates };
  const fitsClaim = fitOf(model, claimant, verdict, scores, probabilities);
  return { verdict, trainedOn, fitsClaim, claimProbability: probabilities[claimant], candidates };
}

export function predict(model: Model, source: Source, options?: PredictOptions): Prediction {
  return predictTogether(model, [source], options);
}

/** Each part is judged alone, but is a memory if the whole file is. */
export function predictParts(
  model: Model,
  whole: Source,
  parts: readonly Range[],
  options?: PredictOptions,
): Prediction[] {
  const { trainedOn } = predict(model, whole);
  return parts.map(({ start, end }) => {
    const prediction = predict(model, { ...whole, text: whole.text.slice(start, end) }, options);
    // The usual range is that of whole files, and an author's own function often scores below it.
    const isOnlyLow = prediction.fitsClaim === false && prediction.verdict !== 'attributed';
    return { ...prediction, ...(isOnlyLow && { fitsClaim: null }), trainedOn: prediction.trainedOn || trainedOn };
  });
}

export function attributorOf(model: Model, language: Language): Attributor {
  const { authors, profiles, calibration } = model;
  const probabilitiesFor = (text: string): Float64Array =>
    probabilitiesOf(readingOf(model, { text, language }).scores, calibration);
  return {
    authors,
    profiles,
    writers: authors.flatMap((_, author) => (model.languages[author].includes(language) ? author : [])),
    probabilities: (texts) => releaseTrees().then(() => texts.map(probabilitiesFor)),
  };
}
