import { functionsOf, type NamedFunction } from '../../core/semantics/functions';
import { analyse } from '../../core/semantics/program';
import type { Source } from '../../core/source';
import type { Prediction } from '../../core/verdicts';
import type { Model } from '../models/model';
import { predictParts, type PredictOptions } from '../prediction';

export type FunctionPrediction = Prediction & Omit<NamedFunction, 'start' | 'end'>;

export function predictFunctions(model: Model, source: Source, options?: PredictOptions): FunctionPrediction[] {
  const functions = functionsOf(analyse(source));
  const predictions = predictParts(model, source, functions, options);
  return functions.map(({ name, line, lastLine }, at) => ({ name, line, lastLine, ...predictions[at] }));
}
