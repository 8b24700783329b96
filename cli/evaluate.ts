import { Option, type Command } from 'commander';
import { ATTACKS, type Attack } from '../model-server/evaluation/attacks.ts';
import { evaluate } from '../model-server/evaluation/evaluate.ts';
import { leftOutLines } from '../reports/left-out.ts';
import { onlyOption } from './attribute-ids.ts';
import { encodingOption, wholeNumber } from './options.ts';
import { printJson, printLine } from './output.ts';
import { withProgress } from './progress.ts';
import { addTrainingOptions, trainingOptionsOf, type TrainingFlags } from './training-options.ts';

interface Options extends TrainingFlags {
  attack?: Attack[];
  profiles?: string;
  fold?: string[];
  only?: number[];
  attempts?: number;
  keep?: string;
  encoding?: string;
  json?: boolean;
}

async function run(source: string, options: Options): Promise<void> {
  const { attack: attacks = ['none'], profiles, fold: folds, only, attempts: most, keep: keepIn } = options;
  const rows = await withProgress((onProgress) =>
    evaluate({
      ...trainingOptionsOf(options),
      source,
      encoding: options.encoding,
      attacks,
      profiles,
      folds,
      only,
      most,
      keepIn,
      onProgress,
    }),
  );
  if (options.json) return rows.forEach((row) => printJson(row));
  console.table(
    rows.map(({ arch, harden, attack, files, rate }) => ({
      arch,
      harden,
      attack,
      files,
      'rate, %': rate === null ? '-' : Number((100 * rate).toFixed(1)),
    })),
  );
  leftOutLines(rows[0].leftOut).forEach(printLine);
  printLine("The rate of the attack `none` is the model's accuracy. Of any other, it is the attacker's success.");
}

export function addEvaluate(program: Command): void {
  const command = program
    .command('evaluate')
    .description("cross-validate a model, and attack it by the RoPGen paper's protocol")
    .argument('<source>', 'as for train; a CSV may have a fold column')
    .addOption(new Option('--attack <name...>', 'none gives the accuracy, and is the default').choices(ATTACKS))
    .option('--profiles <folder>', 'a folder per target author, with files that are in no fold')
    .option('--fold <n...>', 'only these folds')
    .addOption(onlyOption())
    .addOption(encodingOption())
    .option('--attempts <n>', 'at most this many attempts for each attack and fold', wholeNumber(1))
    .option('--keep <folder>', 'keep the models and results here, for later runs to build on');
  addTrainingOptions(command).option('--json', 'print one JSON object per attack').action(run);
}
