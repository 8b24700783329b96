/** What the one training loop asks of a network, whichever it is. */

import type { Random } from '../../core/random.ts';
import type { Source } from '../../core/source.ts';
import type { Backend } from '../backends/choose.ts';
import type { Features } from '../features/views.ts';
import type { Arrays } from './container.ts';
import type { Model, Network } from './model.ts';
import type { Settings } from './settings.ts';

export interface Sample {
  author: number;
  /** As `Trainer.admit` gave them. */
  features: Int32Array;
  /** A copy that was made to mislead, and not just perturbed. */
  isRestyled?: boolean;
}

/** One term of a step's loss. */
export interface Part {
  samples: readonly Sample[];
  /** The share of each layer's nodes, from the first on, that take part. */
  width: number;
  /** The inputs are first moved, by projected gradient ascent, to where the loss is highest. */
  isAttacked?: boolean;
}

export interface Fitted {
  network: Network;
  score(features: Int32Array): Float64Array;
}

export interface Learner {
  batchSize: number;
  /** How many samples the full network sees in all. */
  length: number;
  /** Updates the weights by the sum of the parts' losses, and gives that sum. `progress` runs from 0 to 1. */
  step(parts: readonly Part[], progress: number): number | Promise<number>;
  finish(): Fitted | Promise<Fitted>;
}

export interface Course {
  authors: number;
  /** The files as their authors wrote them, sorted by author. */
  originals: readonly Sample[];
  /** What the full network learns from, which starts with the originals. */
  extended: readonly Sample[];
}

export interface Trainer {
  /** Takes over what `read` gave. */
  admit(hashes: Int32Array, isOriginal: boolean): Int32Array;
  start(course: Course, random: Random): Learner | Promise<Learner>;
}

export interface Architecture {
  /** A file as hashes. `features` are `stylonet`'s, if the caller has them anyway. */
  read(source: Source, settings: Settings, features?: Features): Int32Array;
  trainer(settings: Settings, backend: Backend): Trainer;
  /** The arrays come from a file, so it checks them. */
  load(arrays: Arrays, authors: number, settings: Model['settings']): Network | Promise<Network>;
}

// Loaded on demand, so that the default model never waits for TensorFlow.js.
const LOADERS: Record<Settings['arch'], () => Promise<Architecture>> = {
  stylonet: async () => (await import('./stylonet/architecture.ts')).stylonet,
  'dl-cais': async () => (await import('./papers/dl-cais.ts')).dlCais,
  pbnn: async () => (await import('./papers/pbnn.ts')).pbnn,
  transformer: async () => (await import('./papers/transformer.ts')).transformer,
};

export function isArchitecture(name: string): name is Settings['arch'] {
  return Object.hasOwn(LOADERS, name);
}

export function architectureOf({ arch }: Pick<Settings, 'arch'>): Promise<Architecture> {
  return LOADERS[arch]();
}
