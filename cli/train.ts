import type { Command } from 'commander';
import { UserError } from '../core/errors.ts';
import { trainModel } from '../model-server/training/train.ts';
import { trainingLines } from '../reports/training.ts';
import { addCorpusOptions, listAuthors, sourcesOf, warnOfSkipped, type CorpusFlags } from './corpus-options.ts';
import { printJson, printLine, warn } from './output.ts';
import { withProgress } from './progress.ts';
import { addTrainingOptions, trainingOptionsOf, type TrainingFlags } from './training-options.ts';

async function train(paths: string[], options: TrainingFlags & CorpusFlags & { out?: string }): Promise<void> {
  const { out, json, dryRun } = options;
  const sources = sourcesOf(paths, options);
  if (dryRun) return listAuthors(sources, options);
  if (out === undefined) throw new UserError('say where to save the model, with --out');
  const summary = await withProgress((onProgress) =>
    trainModel({ ...trainingOptionsOf(options), ...sources, out, onProgress }),
  );
  warnOfSkipped(summary.skipped);
  for (const warning of summary.warnings) warn(warning);
  if (json) printJson({ model: out, ...summary });
  else [...trainingLines(summary), `Saved ${out}.`].forEach(printLine);
}

export function addTrain(program: Command): void {
  const command = program
    .command('train')
    .description("learn authors' styles, and save them as a model")
    .option('--out <model>', 'the model file to write');
  addTrainingOptions(addCorpusOptions(command)).option('--json', 'print the summary as JSON').action(train);
}
