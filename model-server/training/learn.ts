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
  score(example: Example): Pick<Trial, 'scores' | 'truth'>;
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
      score: (example) => ({ scores: scoresOf(network, encode(example.features)), truth: columnOf(example) }),
    };
  }

  const trials = rehearsals.flatMap(({ training, tests }) => {
    const { score } = fit(training, 'Calibrating');
    return tests.filter(({ example }) => !isTooShort(example)).map((test) => ({ ...test, ...score(test.example) }));
  });
  const ownTrials = trials.filter(({ kind }) => kind !== 'stranger');
  const wasRight = new Map(ownTrials.map(({ example, scores, truth }) => [example, standingOf(scores).best === truth]));
  const files = wasRight.size;
  return {
    calibration: calibrate(trials, examples),
    network: fit(examples, 'Training').network,
    heldOut: files > 0 ? { files, accuracy: sum(wasRight.values(), Number) / files } : undefined,
  };
}
