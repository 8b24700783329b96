/** DL-CAIS (Abuhamad et al., 2018): TF-IDF of word n-grams, three LSTM layers, two dense ones, and a random forest. */

import type { Source } from '../../../core/source.ts';
import { tf } from '../../backends/tfjs.ts';
import { combine, hashOf } from '../../features/hashing.ts';
import { withoutIdentity } from '../../features/identity.ts';
import type { Arrays } from '../container.ts';
import { narrowed, type Pass } from './layers.ts';
import { tensorArchitecture, type Batch, type Design } from './tensor-architecture.ts';
import { selectTerms, vectoriser } from './tf-idf.ts';

const LONGEST_GRAM = 3;
const [LSTM_LAYERS, UNITS] = [3, 288];
const DENSE_UNITS = [360, 288];

function read(source: Source): Int32Array {
  const words = (withoutIdentity(source).match(/\w+|[^\w\s]+/g) ?? []).map((word) => hashOf(word));
  const grams: number[] = [];
  for (let start = 0; start < words.length; start++)
    for (let [at, hash] = [start, 0]; at < Math.min(start + LONGEST_GRAM, words.length); at++)
      grams.push((hash = combine(hash, words[at])));
  return Int32Array.from(grams);
}

/** The sequence has length 1, so the state starts at zero: the recurrent weights and the forget gate have no effect. */
function lstm(name: string, x: tf.Tensor, inputs: number, pass: Pass): tf.Tensor2D {
  const [input, candidate, output] = ['input', 'candidate', 'output'].map((gate) =>
    pass.layers.dense(`${name}/${gate}`, x, [inputs, UNITS], narrowed(UNITS, pass)),
  );
  const cell = tf.mul(tf.sigmoid(input), tf.tanh(candidate));
  return tf.mul(tf.sigmoid(output), tf.tanh(cell));
}

function design(arrays: Arrays, authors: number): Design {
  const { size, matrixOf } = vectoriser(arrays);
  const forward: Batch['forward'] = ([features], pass) => {
    let [hidden, inputs] = [features as tf.Tensor2D, size];
    for (let layer = 0; layer < LSTM_LAYERS; layer++)
      [hidden, inputs] = [lstm(`lstm${layer}`, pass.dropout(hidden), inputs, pass), UNITS];
    DENSE_UNITS.forEach((units, layer) => {
      [hidden, inputs] = [
        tf.relu(pass.layers.dense(`dense${layer}`, hidden, [inputs, units], narrowed(units, pass))),
        units,
      ];
    });
    return { hidden, logits: pass.layers.dense('output', hidden, [inputs, authors]) };
  };
  return { arrays, batchOf: (files) => ({ inputs: [tf.tensor2d(matrixOf(files), [files.length, size])], forward }) };
}

export const dlCais = tensorArchitecture({
  read,
  batchSize: 128,
  attackRadius: 0.2,
  prepare: ({ extended }, { features }) => selectTerms(extended, features),
  design,
  hasForest: true,
});
