import type { Command } from 'commander';
import { trainModel, type TrainingSummary } from '../model-server/training/train';
import { printJson, printLine, warn } from './output';
import { withProgress } from './progress';
import { addTrainingOptions, trainingOptionsOf, type TrainingFlags } from './training-options';

function printSummary({ authors, files, heldOut, device }: TrainingSummary, out: string): void {
  printLine(`Trained on ${files} files by ${authors} authors, using ${device}, and saved ${out}.`);
  if (!heldOut) return;
  const right = Math.round(heldOut.accuracy * heldOut.files);
  printLine(`Trained on a part of them, it named the author of ${right} of ${heldOut.files} files that were held out.`);
}

async function train(sources: string[], options: TrainingFlags & { out: string; json?: boolean }): Promise<void> {
  const { out, json } = options;
  const summary = await withProgress((onProgress) =>
    trainModel({ ...trainingOptionsOf(options), sources, out, onProgress }),
  );
  for (const reason of summary.skipped) warn(`left out: ${reason}`);
  for (const warning of summary.warnings) warn(warning);
  if (json) printJson({ model: out, ...summary });
  else printSummary(summary, out);
}

export function addTrain(program: Command): void {
  const command = program
    .command('train')
    .description("learn authors' styles, and save them as a model")
    .argument('<source...>', 'a folder that holds a folder per author, or a CSV with path and author columns')
    .requiredOption('--out <model>', 'the model file to write');
  addTrainingOptions(command).option('--json', 'print the summary as JSON').action(train);
}
