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
    start({ authors, originals, extended }, random) {
      const { network, lessons, encode } = layOut(
        originals,
        (allHashes ??= vocabulary.hashes()),
        authors,
        settings.maxWeights,
      );
      const descent = new Descent(
        network,
        settings,
        random,
        encode,
        new Map(originals.map((sample, at) => [sample, lessons[at]])),
      );
      return {
        batchSize: 1,
        length: settings.epochs * extended.length,
        step: (parts, progress) => descent.step(parts, settings.learningRate * (1 - progress)),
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
