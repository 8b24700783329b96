import type { Source } from '../../core/source.ts';
import type { Change } from '../../core/style/effects.ts';
import { searchOn, type HideOptions } from '../../core/style/hide.ts';
import type { Habit } from '../../core/style/own-habits.ts';
import { robustnessOf, type Effect, type Outcome } from '../../core/style/robustness.ts';
import { namesSomeone, type Prediction } from '../../core/verdicts.ts';
import type { Model } from '../models/model.ts';
import { attributorOf, indexOfAuthor, languageTo, predict } from '../prediction.ts';

type Named<T extends Outcome> = Omit<T, 'first'> & { first: string };

export interface Findings {
  author: string;
  /** The author's, before any rewrite. */
  probability: number;
  rewrites: Named<Effect>[];
  flip: Named<Outcome & { changes: Change[] }> | null;
  passesFor: string[];
  rivalsTried: number;
  habits: Habit[];
}

/**
 * - `too-short`: the model can say nothing of the file, however it is restyled.
 * - `no-rivals`: the model knows nobody else who writes its language.
 * - `no-author`: the verdict names no one, and nor did the user.
 */
export type Unchecked = 'too-short' | 'no-rivals' | 'no-author';

export interface Checked extends Prediction {
  robustness: Findings | null;
  /** Why `robustness` is null. */
  unchecked?: Unchecked;
}

export async function check(
  model: Model,
  source: Source,
  options: Pick<HideOptions, 'author' | 'only' | 'seed' | 'onProgress'> = {},
): Promise<Checked> {
  const prediction = predict(model, source);
  const name = options.author ?? (namesSomeone(prediction) ? prediction.candidates[0].author : undefined);
  const author = name === undefined ? undefined : indexOfAuthor(model, name);
  const attributor = attributorOf(model, languageTo(model, source));
  const notChecked = (unchecked: Unchecked): Checked => ({ ...prediction, robustness: null, unchecked });
  if (prediction.verdict === 'too-short') return notChecked('too-short');
  if (attributor.writers.every((writer) => writer === author)) return notChecked('no-rivals');
  if (author === undefined) return notChecked('no-author');
  const found = await robustnessOf({ ...searchOn(source, options), attributor, author, target: undefined });
  const named = <T extends Outcome>(outcome: T): Named<T> => ({ ...outcome, first: model.authors[outcome.first] });
  const robustness = {
    author: model.authors[author],
    probability: found.probability,
    rewrites: found.rewrites.map(named),
    flip: found.flip && named(found.flip),
    passesFor: found.passesFor.map((rival) => model.authors[rival]),
    rivalsTried: found.rivalsTried,
    habits: found.habits,
  };
  return { ...prediction, robustness };
}
