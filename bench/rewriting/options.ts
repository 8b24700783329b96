import { Command } from 'commander';
import { attributeIds } from '../../cli/attribute-ids.ts';
import { wholeNumber } from '../../cli/options.ts';
import { DEFAULT_SEED } from '../../core/random.ts';

export interface Selection {
  only?: number[];
  sample?: number;
  seed?: number;
}

export function selectionCommand(): Command {
  return new Command()
    .option('--only <ids>', 'attributes, like 1-23 or 2,20', attributeIds)
    .option('--sample <n>', 'programs from each corpus', wholeNumber(1))
    .option('--seed <n>', 'draws the programs and the targets', wholeNumber(1), DEFAULT_SEED);
}

/** Runs a benchmark with the command line's options if its file is the one that was started. */
export function runIfStarted<T>(script: ImportMeta, command: Command, run: (options: T) => Promise<boolean>): void {
  if (!script.main) return;
  void run(command.parse().opts() as T).then((isMet) => (process.exitCode = isMet ? 0 : 1));
}
