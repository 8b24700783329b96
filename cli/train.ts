import { Presets, SingleBar } from 'cli-progress';
import { InvalidArgumentError, type Command } from 'commander';
import type { TrainingSummary } from '../model-server/training/train';
import { seedOption } from './options';
import { printJson, printLine, warn } from './output';

interface Options {
  out: string;
  arch?: string;
  harden?: string;
  set?: Record<string, unknown>;
  seed: number;
  json?: boolean;
}

function addSetting(assignment: string, settings: Record<string, unknown> = {}): Record<string, unknown> {
  const [, key, value] = /^([^=]+)=(.+)$/.exec(assignment) ?? [];
  if (!key) throw new InvalidArgumentError('Write it as KEY=VALUE.');
  return { ...settings, [key]: Number.isNaN(Number(value)) ? value : Number(value) };
}

function printSummary({ authors, files, heldOut }: TrainingSummary, out: string): void {
  printLine(`Trained on ${files} files by ${authors} authors, and saved ${out}.`);
  if (!heldOut) return;
  const right = Math.round(heldOut.accuracy * heldOut.files);
  printLine(`Trained on a part of them, it named the author of ${right} of ${heldOut.files} files that were held out.`);
}

async function train(sources: string[], { out, arch, harden, set, seed, json }: Options): Promise<void> {
  const { trainModel } = await import('../model-server/training/train');
  const settings = { ...(arch && { arch }), ...(harden && { harden }), ...set };
  const bar = new SingleBar(
    { format: '{bar} {percentage}% {message}', noTTYOutput: true, linewrap: true },
    Presets.shades_classic,
  );
  // The bar starts only once the input has proved good, so that an error is the only line.
  const onProgress = (fraction: number, message: string): void =>
    bar.isActive ? bar.update(fraction, { message }) : bar.start(1, fraction, { message });
  const summary = await trainModel({ sources, out, seed, settings, onProgress }).finally(() => bar.stop());
  for (const reason of summary.skipped) warn(`left out: ${reason}`);
  for (const warning of summary.warnings) warn(warning);
  if (json) printJson({ model: out, ...summary });
  else printSummary(summary, out);
}

export function addTrain(program: Command): void {
  program
    .command('train')
    .description("learn authors' styles, and save them as a model")
    .argument('<source...>', 'a folder that holds a folder per author, or a CSV with path and author columns')
    .requiredOption('--out <model>', 'the model file to write')
    .option('--arch <name>', 'the network: stylonet')
    .option('--harden <name>', 'the training: none')
    .option('--set <key=value>', 'change a setting; may be repeated', addSetting)
    .addOption(seedOption())
    .option('--json', 'print the summary as JSON')
    .action(train);
}
