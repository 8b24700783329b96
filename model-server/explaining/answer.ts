/** All that `predict` says of one file. Several threads share this work. */
import { memo } from '../../core/memo.ts';
import type { Source } from '../../core/source.ts';
import { prepareParser } from '../../core/syntax/parser.ts';
import type { Prediction } from '../../core/verdicts.ts';
import { readInput, type Located } from '../../files/inputs.ts';
import { modelIn, type Model, type ModelBytes } from '../models/model-file.ts';
import { predict, type PredictOptions } from '../prediction.ts';
import type { Evidence } from './evidence.ts';
import type { FunctionPrediction } from './functions.ts';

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
  const { evidenceOf } = await import('./evidence.ts');
  const { predictFunctions } = await import('./functions.ts');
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
