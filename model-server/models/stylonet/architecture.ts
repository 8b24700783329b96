import type { Random } from '../../../core/random.ts';
import { HashIndex } from '../../features/hashing.ts';
import { featuresOf } from '../../features/views.ts';
import type { Architecture, Course, Learner, Trainer } from '../architecture.ts';
import type { Settings } from '../settings.ts';
import { noRowFor } from './bag.ts';
import { Descent } from './descent.ts';
import { GATE_SIZE, teachGate } from './gate.ts';
import { layOut } from './layout.ts';
import { networkOf, readStylonet, scoresOf, type Stylonet } from './network.ts';

const GATE_RATE = 8;

/** The plain bag and its sub-networks sit out the steps on restyled files, which are for the wary bag and the gate. */
function start(course: Course, allHashes: Int32Array, settings: Settings, random: Random): Learner {
  const { originals, extended } = course;
  const restyled = extended.filter(({ isRestyled }) => isRestyled).length;
  const { find, plain, wary } = layOut(course, allHashes, settings.maxWeights);
  const descent = new Descent(plain(), settings, random);
  const guard =
    restyled > 0 ? { descent: new Descent(wary(), settings, random), gate: new Float32Array(GATE_SIZE) } : undefined;
  const network: Stylonet = { bag: descent.bag, wary: guard && { bag: guard.descent.bag, gate: guard.gate } };
  // Copies add steps, and they teach at every one of them.
  const rateFor = (samples: number): number => (settings.learningRate * originals.length) / samples;
  return {
    batchSize: 1,
    length: settings.epochs * extended.length,
    step(parts, progress) {
      const [{ features, isRestyled = false }] = parts[0].samples;
      const left = 1 - progress;
      const loss = isRestyled ? 0 : descent.step(parts, left * rateFor(extended.length - restyled));
      if (!guard) return loss;
      const balance = isRestyled ? Math.min(1, originals.length / restyled) : 1;
      teachGate(guard.gate, allHashes, features, isRestyled, left * balance * GATE_RATE);
      return loss + guard.descent.step(parts.slice(0, 1), left * rateFor(extended.length));
    },
    finish: () => ({ network: networkOf(network), score: (features) => scoresOf(network, find(features)) }),
  };
}

function trainer(settings: Settings): Trainer {
  const vocabulary = new HashIndex();
  let allHashes: Int32Array | undefined;
  return {
    // A restyled file adds nothing to the vocabulary: it only shows which of the known features can be forged.
    admit(hashes, isOriginal) {
      for (let at = 0; at < hashes.length; at++) {
        const feature = isOriginal ? vocabulary.add(hashes[at]) : vocabulary.find(hashes[at]);
        hashes[at] = feature < 0 ? noRowFor(hashes[at]) : feature;
      }
      return hashes;
    },
    start: (course, random) => start(course, (allHashes ??= vocabulary.hashes()), settings, random),
  };
}

export const stylonet: Architecture = {
  read: (source, _, features = featuresOf(source)) => features.hashes,
  trainer,
  load: readStylonet,
};
