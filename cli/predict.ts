import type { Command } from 'commander';
import { percent } from '../core/percent';
import { loadModel } from '../model-server/models/model-file';
import { DEFAULT_TOP, predict, type Prediction } from '../model-server/prediction';
import { readInputs } from './inputs';
import { wholeNumber } from './options';
import { printJson, printLine } from './output';
import { headlineOf } from './verdicts';

interface Options {
  model: string;
  top: number;
  claimed?: string;
  json?: boolean;
}

function printPrediction(file: string, prediction: Prediction, claimed?: string): void {
  const { verdict, trainedOn, fitsClaim, candidates } = prediction;
  printLine(`${file}: ${headlineOf(prediction)}`);
  // Beside "unknown", a name with a high probability would read as an accusation.
  if (verdict === 'attributed' || verdict === 'uncertain') {
    for (const { author, probability } of candidates) printLine(`  ${percent(probability).padStart(4)}  ${author}`);
  }
  if (claimed !== undefined) {
    const fit = fitsClaim === undefined ? "can't be tested against" : fitsClaim ? 'fits' : 'does not fit';
    printLine(`  It ${fit} the usual range of ${claimed}.`);
  }
  if (trainedOn) printLine('  The model was trained on this file or one much like it, so this is only a memory.');
}

async function run(paths: string[], { model: modelPath, top, claimed, json }: Options): Promise<void> {
  const model = await loadModel(modelPath);
  for (const source of readInputs(paths)) {
    const prediction = predict(model, source, { top, claimed });
    if (json) printJson({ file: source.path, ...prediction });
    else printPrediction(source.path, prediction, claimed);
  }
  if (!json) printLine('A likeness of style is evidence, not proof.');
}

export function addPredict(program: Command): void {
  program
    .command('predict')
    .description('say who probably wrote each file')
    .argument('<path...>', 'files or folders')
    .requiredOption('--model <model>', 'a model made by "ropgen train"')
    .option('--top <n>', 'how many candidates to list', wholeNumber(1), DEFAULT_TOP)
    .option('--claimed <author>', "also say whether each file fits this author's usual range")
    .option('--json', 'print one JSON object per file')
    .action(run);
}
