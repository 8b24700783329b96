import type { Source } from '../../core/source.ts';
import type { Change } from '../../core/style/effects.ts';
import { searchOn, type HideOptions } from '../../core/style/hide.ts';
import { robustnessOf, type Effect, type Outcome } from '../../core/style/robustness.ts';
import { namesSomeone, type Prediction } from '../../core/verdicts.ts';
import type { Model } from '../models/model.ts';
import { attributorOf, indexOfAuthor, languageTo, predict } from '../prediction.ts';

/** In log odds. A smaller effect is noise. */
const LEAST_TELLING = 0.05;

type Named<T extends Outcome> = Omit<T, 'first'> & { first: string };

export interface Findings {
  author: string;
  /** The author's, before any rewrite. */
  probability: number;
  rewrites: Named<Effect>[];
  flip: Named<Outcome & { changes: Change[] }> | null;
  passesFor: string[];
  rivalsTried: number;
  /** The rewrites' attributes that give the author away, most telling first. */
  habits: { attribute: number; name: string; values: string[]; effect: number }[];
}

export interface Checked extends Prediction {
  /** Null where there is nobody to check for: the verdict names no one, and nor did the user. */
  robustness: Findings | null;
}

export async function check(
  model: Model,
  source: Source,
  options: Pick<HideOptions, 'author' | 'only' | 'seed' | 'onProgress'> = {},
): Promise<Checked> {
  const prediction = predict(model, source);
  const name = options.author ?? (namesSomeone(prediction) ? prediction.candidates[0].author : undefined);
  if (name === undefined) return { ...prediction, robustness: null };
  const author = indexOfAuthor(model, name);
  const attributor = attributorOf(model, languageTo(model, source));
  const found = await robustnessOf({ ...searchOn(source, options), attributor, author, target: undefined });
  const named = <T extends Outcome>(outcome: T): Named<T> => ({ ...outcome, first: model.authors[outcome.first] });
  const robustness = {
    author: model.authors[author],
    probability: found.probability,
    rewrites: found.rewrites.map(named),
    flip: found.flip && named(found.flip),
    passesFor: found.passesFor.map((rival) => model.authors[rival]),
    rivalsTried: found.rivalsTried,
    habits: found.rewrites
      .filter(({ effect, from }) => effect > LEAST_TELLING && from.length > 0)
      .map(({ attribute, name, from, effect }) => ({ attribute, name, values: from, effect })),
  };
  return { ...prediction, robustness };
}
