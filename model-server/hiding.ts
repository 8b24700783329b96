import { UserError } from '../core/errors.ts';
import type { Source } from '../core/source.ts';
import type { Restyled } from '../core/style/draft.ts';
import { hide, type HideOptions } from '../core/style/hide.ts';
import type { Prediction } from '../core/verdicts.ts';
import type { Model } from './models/model.ts';
import { attributorOf, languageTo, predict } from './prediction.ts';

export interface Hidden extends Restyled {
  author: string;
  /** The author is no longer the first candidate. */
  isHidden: boolean;
  before: Prediction;
  after: Prediction;
}

/** Whom to hide may be left out only where the model is sure who it is. */
export function authorToHide(prediction: Prediction, given: string | undefined, path = 'this file'): string {
  if (given !== undefined) return given.normalize();
  if (prediction.verdict === 'attributed') return prediction.candidates[0].author;
  throw new UserError(`the verdict on ${path} is ${prediction.verdict}, so say whom to hide with --author`);
}

export async function hideFromModel(
  model: Model,
  source: Source,
  options: Omit<HideOptions, 'attributor'>,
): Promise<Hidden> {
  const before = predict(model, source);
  const author = authorToHide(before, options.author, source.path);
  const restyled = await hide(source, {
    ...options,
    author,
    attributor: attributorOf(model, languageTo(model, source)),
  });
  const after = predict(model, { ...source, text: restyled.text });
  const first = after.candidates[0].author;
  const isHidden = first !== author;
  const blame = `The result is now attributed to ${first}, who did not write it and could be blamed for it.`;
  const notes = isHidden && after.verdict === 'attributed' ? [...restyled.notes, blame] : restyled.notes;
  return { ...restyled, notes, author, isHidden, before, after };
}
