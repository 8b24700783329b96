import { InvalidArgumentError, Option, type Command } from 'commander';
import type { BackendChoice } from '../model-server/backends/choose.ts';
import { ARCHITECTURES, BACKENDS, HARDENING_NAMES } from '../model-server/models/settings.ts';
import type { TrainingOptions } from '../model-server/training/train.ts';
import { seedOption } from './options.ts';

/** What `train` and `evaluate` share. */
export interface TrainingFlags {
  arch?: string;
  harden?: string;
  backend: BackendChoice;
  set?: Record<string, unknown>;
  seed: number;
}

function addSetting(assignment: string, settings: Record<string, unknown> = {}): Record<string, unknown> {
  const [, key, value] = /^([^=]+)=(.+)$/.exec(assignment) ?? [];
  if (!key) throw new InvalidArgumentError('Write it as KEY=VALUE.');
  return { ...settings, [key]: Number.isNaN(Number(value)) ? value : Number(value) };
}

export function addTrainingOptions(command: Command): Command {
  return command
    .addOption(new Option('--arch <name>', 'the network (default: stylonet)').choices(ARCHITECTURES))
    .addOption(new Option('--harden <name>', 'the training (default: ropgen)').choices(HARDENING_NAMES))
    .addOption(new Option('--backend <name>', 'what to train on').choices(BACKENDS).default('auto'))
    .option('--set <key=value>', 'change a setting; may be repeated', addSetting)
    .addOption(seedOption());
}

export function trainingOptionsOf({ arch, harden, set, backend, seed }: TrainingFlags): TrainingOptions {
  return { seed, backend, settings: { ...(arch && { arch }), ...(harden && { harden }), ...set } };
}
