import type { Entry } from '../model-server/corpus/manifest.ts';
import {
  accuracyOf,
  calibrationErrorOf,
  precisionOf,
  shareOf,
  type Outcome,
} from '../model-server/evaluation/metrics.ts';
import type { Model } from '../model-server/models/model.ts';
import { predict } from '../model-server/prediction.ts';
import { labelledSources } from './corpora.ts';

export function outcomesOf(model: Model, test: readonly Entry[]): Outcome[] {
  return labelledSources(test).map((file) => ({ author: file.author, ...predict(model, file, { top: 1 }) }));
}

export function percent(share: number): number {
  return Number((100 * share).toFixed(2));
}

/** A row of a table about files by authors whom the model knows. */
export function figuresOf(outcomes: readonly Outcome[]): Record<string, number> {
  return {
    files: outcomes.length,
    'accuracy %': percent(accuracyOf(outcomes)),
    ECE: Number(calibrationErrorOf(outcomes).toFixed(3)),
    'attributed %': percent(shareOf(outcomes, 'attributed')),
    'of those, right %': percent(precisionOf(outcomes)),
    'unknown %': percent(shareOf(outcomes, 'unknown')),
  };
}
