/** All that `predict` says of one file. Several threads share this work. */
import { memo } from '../../core/memo';
import type { Source } from '../../core/source';
import { prepareParser } from '../../core/syntax/parser';
import type { Prediction } from '../../core/verdicts';
import { readInput, type Located } from '../../files/inputs';
import { modelIn, type Model, type ModelBytes } from '../models/model-file';
import { predict, type PredictOptions } from '../prediction';
import type { Evidence } from './evidence';
import type { FunctionPrediction } from './functions';

export interface Question extends PredictOptions {
  model: ModelBytes;
  evidence?: boolean;
  functions?: boolean;
  /** The caller will show the file's text. */
  withSource?: boolean;
}

interface Details {
  evidence?: Evidence | null;
  functions?: FunctionPrediction[];
}

export const modelFor = memo(({ model }: Question): Promise<Model> => modelIn(model));

/** These need the parser and the rewrites, which a plain prediction does not wait for. */
export async function detailsOf(source: Source, question: Question): Promise<Details> {
  if (!question.evidence && !question.functions) return {};
  const model = await modelFor(question);
  await prepareParser();
  const { evidenceOf } = await import('./evidence');
  const { predictFunctions } = await import('./functions');
  return {
    evidence: question.evidence ? await evidenceOf(model, source) : undefined,
    functions: question.functions ? predictFunctions(model, source, question) : undefined,
  };
}

export async function answerFile(
  file: Located,
  question: Question,
): Promise<{ answer: Prediction & Details; sources: Source[] } | { leftOut: string }> {
  const source = readInput(file);
  if ('leftOut' in source) return source;
  const answer = { ...predict(await modelFor(question), source, question), ...(await detailsOf(source, question)) };
  return { answer, sources: question.withSource ? [source] : [] };
}
