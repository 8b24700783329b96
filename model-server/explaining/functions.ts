import { analyse } from '../../core/semantics/program';
import type { Source } from '../../core/source';
import { countLineBreaks, lineStart } from '../../core/syntax/lines';
import type { Node } from '../../core/syntax/node';
import { outermostFunction } from '../../core/syntax/shapes';
import type { Prediction } from '../../core/verdicts';
import { isAmong } from '../features/fingerprints';
import type { Model } from '../models/model';
import { predict, readingOf, type PredictOptions } from '../prediction';

export interface FunctionPrediction extends Prediction {
  name: string;
  /** Counted from 1. */
  line: number;
  lastLine: number;
}

function nameOf(definition: Node): string {
  let declarator = definition.child('name') ?? definition.child('declarator');
  for (let inner; (inner = declarator?.child('declarator'));) declarator = inner;
  return declarator?.text.replace(/^[&*\s]+|\s*\([^]*/g, '') || 'function';
}

/** A part of a file is a memory if the whole is. */
export function predictPart(
  model: Model,
  whole: Source,
  options?: PredictOptions,
): (start: number, end: number) => Prediction {
  const isRemembered = isAmong(model.fingerprints, readingOf(model, whole).skeleton);
  return (start, end) => {
    const prediction = predict(model, { text: whole.text.slice(start, end), language: whole.language }, options);
    return { ...prediction, trainedOn: prediction.trainedOn || isRemembered };
  };
}

export function predictFunctions(
  model: Model,
  { text, language }: Source,
  options?: PredictOptions,
): FunctionPrediction[] {
  const between = predictPart(model, { text, language }, options);
  const definitions = analyse({ text, language })
    .tree.ofType('function_definition')
    .filter((definition) => definition.child('body') && (outermostFunction(definition) ?? definition) === definition);
  let [line, counted] = [1, 0];
  return definitions.map((definition) => {
    const { start, end } = definition;
    line += countLineBreaks(text, counted, start);
    counted = start;
    const lastLine = line + countLineBreaks(text, start, end);
    return { name: nameOf(definition), line, lastLine, ...between(Math.max(lineStart(text, start), start - 200), end) };
  });
}
