import { functionsOf, type NamedFunction } from '../../core/semantics/functions.ts';
import { analyse } from '../../core/semantics/program.ts';
import type { Source } from '../../core/source.ts';
import type { Prediction } from '../../core/verdicts.ts';
import type { Model } from '../models/model.ts';
import { predictParts, type PredictOptions } from '../prediction.ts';

export type FunctionPrediction = Prediction & Omit<NamedFunction, 'start' | 'end'>;

export function predictFunctions(model: Model, source: Source, options?: PredictOptions): FunctionPrediction[] {
  const functions = functionsOf(analyse(source));
  const predictions = predictParts(model, source, functions, options);
  return functions.map(({ name, line, lastLine }, at) => ({ name, line, lastLine, ...predictions[at] }));
}
