import { sum } from 'd3-array';
import type { Random } from '../../core/random';
import { isTooShort } from '../features/views';
import { standingOf, type Calibration } from '../models/calibration';
import type { Network } from '../models/model';
import type { Settings } from '../models/settings';
import { networkOf, scoresOf } from '../models/stylonet';
import { calibrate, type Trial } from './calibrate';
import { descend } from './descent';
import type { Example, Examples } from './examples';
import { layOut } from './layout';
import { planRehearsals } from './rehearsals';

export interface Learnt {
  network: Network;
  calibration: Calibration;
  /** How the rehearsals did on files that they had not seen. Absent when no author has two files. */
  heldOut?: { files: number; accuracy: number };
}

interface Fitted {
  network: Network;
  trialOn(example: Example): Trial;
}

/** Rehearses, calibrates by the rehearsals, and then trains on everything. */
export function learn(
  { examples, hashes }: Examples,
  settings: Settings,
  random: Random,
  onProgress: (fraction: number, message: string) => void,
): Learnt {
  const rehearsals = planRehearsals(examples, random);
  const steps = settings.epochs * (examples.length + sum(rehearsals, ({ training }) => training.length));
  let taken = 0;

  function fit(training: readonly Example[], message: string): Fitted {
    const columns = new Map([...new Set(training.map(({ author }) => author))].map((author, at) => [author, at]));
    const columnOf = ({ author }: Example): number => columns.get(author) ?? -1;
    const renumbered = training.map((example) => ({ ...example, author: columnOf(example) }));
    const { network, lessons, encode } = layOut(renumbered, hashes, columns.size, settings.maxWeights);
    descend(network, lessons, settings, random, () => onProgress(++taken / steps, message));
    return {
      network: networkOf(network),
      trialOn: (example) => ({ scores: scoresOf(network, encode(example.features)), truth: columnOf(example) }),
    };
  }

  const trials: Trial[] = [];
  const wasRight = new Map<Example, boolean>();
  for (const { training, heldOut, strangers } of rehearsals) {
    const { trialOn } = fit(training, 'Calibrating');
    for (const example of [...heldOut, ...strangers]) {
      if (isTooShort(example)) continue;
      const trial = trialOn(example);
      trials.push(trial);
      if (trial.truth >= 0) wasRight.set(example, standingOf(trial.scores).best === trial.truth);
    }
  }
  const files = wasRight.size;
  return {
    calibration: calibrate(trials, files),
    network: fit(examples, 'Training').network,
    heldOut: files > 0 ? { files, accuracy: sum(wasRight.values(), Number) / files } : undefined,
  };
}
