import { HashIndex } from '../../features/hashing';
import { featuresOf } from '../../features/views';
import type { Architecture, Trainer } from '../architecture';
import type { Settings } from '../settings';
import { Descent } from './descent';
import { layOut } from './layout';
import { networkOf, noRowFor, readStylonet, scoresOf } from './network';

function trainer(settings: Settings): Trainer {
  const vocabulary = new HashIndex();
  let allHashes: Int32Array | undefined;
  return {
    // A restyled file brings no features of its own: it only shows which of the known ones can be forged.
    admit(hashes, isOriginal) {
      for (let at = 0; at < hashes.length; at++) {
        const feature = isOriginal ? vocabulary.add(hashes[at]) : vocabulary.find(hashes[at]);
        hashes[at] = feature < 0 ? noRowFor(hashes[at]) : feature;
      }
      return hashes;
    },
    start(course, random) {
      const { originals, extended } = course;
      const { network, lessons, encode } = layOut(course, (allHashes ??= vocabulary.hashes()), settings.maxWeights);
      const descent = new Descent(
        network,
        settings,
        random,
        encode,
        new Map(originals.map((sample, at) => [sample, lessons[at]])),
      );
      // Copies add steps, and they teach at every one of them.
      const rate = (settings.learningRate * originals.length) / extended.length;
      return {
        batchSize: 1,
        length: settings.epochs * extended.length,
        step: (parts, progress) => descent.step(parts, rate * (1 - progress)),
        finish: () => ({ network: networkOf(network), score: (features) => scoresOf(network, encode(features)) }),
      };
    },
  };
}

export const stylonet: Architecture = {
  read: (source, _, features = featuresOf(source)) => features.hashes,
  trainer,
  load: readStylonet,
};
