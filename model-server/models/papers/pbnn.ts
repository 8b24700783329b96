/** PbNN (Bogomolov et al., 2021): code2vec's attention over path contexts. */

import { max, range } from 'd3-array';
import { shuffled, type Random } from '../../../core/random.ts';
import { tf } from '../../backends/tfjs.ts';
import { HashIndex } from '../../features/hashing.ts';
import type { Sample } from '../architecture.ts';
import type { Arrays } from '../container.ts';
import { Embedding, gatherRows } from './embedding.ts';
import { narrowed } from './layers.ts';
import { pathContextsOf } from './paths.ts';
import { tensorArchitecture, type Batch, type Design } from './tensor-architecture.ts';

const SIZE = 256;
const CONTEXTS = 500;

/** The hashes at these places of a context that at least two files have. */
function vocabularyOf(samples: readonly Sample[], places: readonly number[]): Int32Array {
  const [seen, again] = [new HashIndex(), new HashIndex()];
  for (const { features } of samples)
    for (const hash of HashIndex.of(features.filter((_, at) => places.includes(at % 3))).hashes())
      (seen.find(hash) < 0 ? seen : again).add(hash);
  return again.hashes();
}

/** Every file gets a row of as many contexts as the longest has. `padding` takes the attention from the spare ones. */
function contextsOf(
  files: readonly Int32Array[],
  random?: Random,
): { leaves: Int32Array; paths: Int32Array; padding: Float32Array } {
  const length = Math.max(1, Math.min(random ? CONTEXTS : Infinity, max(files, (file) => file.length / 3) ?? 0));
  const total = files.length * length;
  const [leaves, paths, padding] = [
    new Int32Array(2 * total),
    new Int32Array(total),
    new Float32Array(total).fill(-1e4),
  ];
  files.forEach((file, row) => {
    const all = range(file.length / 3);
    (random ? shuffled(all, random).slice(0, length) : all).forEach((context, column) => {
      const at = row * length + column;
      [leaves[at], paths[at], leaves[total + at], padding[at]] = [
        file[3 * context],
        file[3 * context + 1],
        file[3 * context + 2],
        0,
      ];
    });
  });
  return { leaves, paths, padding };
}

function design(arrays: Arrays, authors: number): Design {
  const embeddings = ['leaves', 'paths'].map((name) => new Embedding(arrays, name, SIZE));
  function batchOf(files: readonly Int32Array[], random?: Random): Batch {
    const { leaves, paths, padding } = contextsOf(files, random);
    const found = [embeddings[0].lookUp(leaves), embeddings[1].lookUp(paths)];
    const places = [found[0].places.slice(0, paths.length), found[1].places, found[0].places.slice(paths.length)];
    const forward: Batch['forward'] = (inputs, pass) => {
      const nodes = narrowed(SIZE, pass);
      const [leafRows, pathRows] = inputs.map((rows) =>
        pass.dropout(nodes < SIZE ? tf.slice(rows, [0, 0], [-1, nodes]) : rows),
      );
      // A dense layer on the three embeddings side by side is a sum of three, and each row need be multiplied only once.
      const parts = [leafRows, pathRows, leafRows].map((rows, at) =>
        gatherRows(pass.layers.dense(`context${at}`, rows, [SIZE, SIZE], nodes), places[at]),
      );
      const contexts = tf.tanh(tf.addN(parts));
      const interest = tf.matMul(contexts, pass.layers.weight('attention', [SIZE, 1], [nodes, 1], SIZE ** -0.5));
      const attention = tf.softmax(
        tf.add(tf.reshape(interest, [files.length, 1, -1]), tf.reshape(tf.tensor1d(padding), [files.length, 1, -1])),
      );
      const hidden: tf.Tensor2D = tf.reshape(tf.matMul(attention, tf.reshape(contexts, [files.length, -1, nodes])), [
        files.length,
        nodes,
      ]);
      return { hidden, logits: pass.layers.dense('output', hidden, [SIZE, authors]) };
    };
    const learn: Batch['learn'] = (gradients, rate) =>
      embeddings.forEach((embedding, at) => embedding.update(found[at].rows, gradients[at], rate));
    return { inputs: found.map(({ values }) => values), forward, learn };
  }
  return { arrays, batchOf };
}

export const pbnn = tensorArchitecture({
  read: pathContextsOf,
  batchSize: 32,
  attackRadius: 0.02,
  prepare: ({ originals }, _, random) => ({
    ...Embedding.arraysFor('leaves', vocabularyOf(originals, [0, 2]), SIZE, random),
    ...Embedding.arraysFor('paths', vocabularyOf(originals, [1]), SIZE, random),
  }),
  design,
});
