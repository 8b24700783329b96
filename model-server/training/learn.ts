import { sum } from 'd3-array';
import type { Random } from '../../core/random.ts';
import { shuffled } from '../../core/random.ts';
import { isTooShort } from '../features/views.ts';
import { curriculumOf } from '../hardening/hardenings.ts';
import type { Fitted, Trainer } from '../models/architecture.ts';
import { standingOf, type Calibration } from '../models/calibration.ts';
import type { Network } from '../models/model.ts';
import type { Settings } from '../models/settings.ts';
import { calibrate, type Trial } from './calibrate.ts';
import type { Example } from './examples.ts';
import { fit } from './loop.ts';
import { planRehearsals } from './rehearsals.ts';

/** Each test keeps a score per author, and more than this would hardly move a threshold. */
const MOST_TESTS = 2500;

export interface Learnt {
  network: Network;
  calibration: Calibration;
  /** How the rehearsals did on files that they had not seen. Absent when there were none, or no author has two files. */
  heldOut?: { files: number; accuracy: number };
}

/** Rehearses, calibrates by the rehearsals, and then trains on everything. */
export async function learn(
  examples: readonly Example[],
  trainer: Trainer,
  { harden, rehearsals: most }: Settings,
  random: Random,
  onProgress: (fraction: number, message: string) => void,
): Promise<Learnt> {
  const rehearsals = planRehearsals(examples, harden !== 'none', random).slice(0, most);
  const files = examples.length + sum(rehearsals, ({ training }) => training.length);
  let done = 0;

  async function fitTo(
    training: readonly Example[],
    message: string,
  ): Promise<Fitted & { columnOf(author: number): number }> {
    const curriculum = curriculumOf(training, harden);
    const fitted = await fit(trainer, curriculum, random, (fraction) =>
      onProgress((done + fraction * training.length) / files, message),
    );
    done += training.length;
    return { ...fitted, columnOf: curriculum.columnOf };
  }

  const trials: Trial[] = [];
  for (const { training, tests } of rehearsals) {
    const { score, columnOf } = await fitTo(training, 'Calibrating');
    for (const test of shuffled(
      tests.filter(({ example }) => !isTooShort(example)),
      random,
    ).slice(0, MOST_TESTS))
      trials.push({ ...test, scores: score(test.example.features), truth: columnOf(test.example.author) });
  }
  const ownTrials = trials.filter(({ kind }) => kind !== 'stranger');
  const wasRight = new Map(ownTrials.map(({ example, scores, truth }) => [example, standingOf(scores).best === truth]));
  return {
    calibration: calibrate(trials, examples),
    network: (await fitTo(examples, 'Training')).network,
    heldOut:
      wasRight.size > 0
        ? { files: wasRight.size, accuracy: sum(wasRight.values(), Number) / wasRight.size }
        : undefined,
  };
}
