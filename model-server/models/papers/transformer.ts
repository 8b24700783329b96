/** Names split into words, TF-IDF, selection by mutual information, a Transformer encoder and three dense layers. */

import type { Source } from '../../../core/source.ts';
import { tf } from '../../backends/tfjs.ts';
import { hashOf } from '../../features/hashing.ts';
import { withoutIdentity } from '../../features/identity.ts';
import type { Arrays } from '../container.ts';
import type { Settings } from '../settings.ts';
import { narrowed, type Pass } from './layers.ts';
import { tensorArchitecture, type Batch, type Design } from './tensor-architecture.ts';
import { selectTerms, vectoriser } from './tf-idf.ts';

/** The paper gives no sizes. The selected features are cut into this many positions. */
const POSITIONS = 4;
const [MODEL, HEADS, FEED_FORWARD, ENCODER_LAYERS] = [128, 4, 256, 2];
const DENSE_UNITS = [256, 256];
/** The `dropout` setting is for the features. */
const INNER_DROPOUT = 0.1;

/** Camel, Pascal, snake and Hungarian names, and those divided by digits. */
const FINE = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\w\s]+/g;
const WORDS = /\w+|[^\w\s]+/g;

function read(source: Source, { splitting }: Settings): Int32Array {
  return Int32Array.from(withoutIdentity(source).match(splitting === 'fine' ? FINE : WORDS) ?? [], (word) =>
    hashOf(word),
  );
}

function normalised(name: string, x: tf.Tensor2D, { layers }: Pass): tf.Tensor2D {
  const centred = tf.sub(x, tf.mean(x, 1, true));
  const unit = tf.mul(centred, tf.rsqrt(tf.add(tf.mean(tf.square(centred), 1, true), 1e-5)));
  const [gain, bias] = ['gain', 'bias'].map((part) => layers.weight(`${name}/${part}`, [MODEL], [x.shape[1]], 0));
  return tf.add(tf.mul(unit, tf.add(gain, 1)), bias);
}

/** `x` has a row for each position of each file. Nodes go round the heads, so a sub-network keeps all of them. */
function selfAttention(name: string, x: tf.Tensor2D, pass: Pass): tf.Tensor2D {
  const [files, nodes] = [x.shape[0] / POSITIONS, x.shape[1]];
  const [query, key, value] = ['query', 'key', 'value'].map((part) => {
    const split = tf.reshape(pass.layers.dense(`${name}/${part}`, x, [MODEL, MODEL], nodes), [
      files,
      POSITIONS,
      nodes / HEADS,
      HEADS,
    ]);
    return tf.reshape(tf.transpose(split, [0, 3, 1, 2]), [files * HEADS, POSITIONS, nodes / HEADS]);
  });
  const attention = tf.softmax(tf.mul(tf.matMul(query, key, false, true), (nodes / HEADS) ** -0.5));
  const mixed = tf.reshape(tf.matMul(attention, value), [files, HEADS, POSITIONS, nodes / HEADS]);
  return pass.layers.dense(
    `${name}/output`,
    tf.reshape(tf.transpose(mixed, [0, 2, 3, 1]), x.shape),
    [MODEL, MODEL],
    nodes,
  );
}

function encoderLayer(name: string, x: tf.Tensor2D, pass: Pass): tf.Tensor2D {
  const attended = normalised(
    `${name}/norm0`,
    tf.add(x, pass.dropout(selfAttention(name, x, pass), INNER_DROPOUT)),
    pass,
  );
  const inner = tf.relu(
    pass.layers.dense(`${name}/inner`, attended, [MODEL, FEED_FORWARD], narrowed(FEED_FORWARD, pass)),
  );
  return normalised(
    `${name}/norm1`,
    tf.add(
      attended,
      pass.dropout(pass.layers.dense(`${name}/outer`, inner, [FEED_FORWARD, MODEL], x.shape[1]), INNER_DROPOUT),
    ),
    pass,
  );
}

function design(arrays: Arrays, authors: number): Design {
  const { size, matrixOf } = vectoriser(arrays);
  const perPosition = Math.ceil(size / POSITIONS);
  const forward: Batch['forward'] = ([features], pass) => {
    const [files, nodes] = [features.shape[0], HEADS * narrowed(MODEL / HEADS, pass)];
    // Each position has an embedding of its own, which also tells the encoder where it stands.
    const embedded = tf
      .split(pass.dropout(features), POSITIONS, 1)
      .map((part, at) => pass.layers.dense(`position${at}`, part, [perPosition, MODEL], nodes));
    let x: tf.Tensor2D = tf.reshape(tf.concat(embedded, 1), [files * POSITIONS, nodes]);
    for (let layer = 0; layer < ENCODER_LAYERS; layer++) x = encoderLayer(`encoder${layer}`, x, pass);
    // Node by node, so that a sub-network's nodes still come first.
    let hidden: tf.Tensor2D = tf.reshape(tf.transpose(tf.reshape(x, [files, POSITIONS, nodes]), [0, 2, 1]), [
      files,
      -1,
    ]);
    let inputs = POSITIONS * MODEL;
    DENSE_UNITS.forEach((units, layer) => {
      [hidden, inputs] = [
        tf.relu(
          pass.layers.dense(
            `dense${layer}`,
            pass.dropout(hidden, INNER_DROPOUT),
            [inputs, units],
            narrowed(units, pass),
          ),
        ),
        units,
      ];
    });
    return { hidden, logits: pass.layers.dense('output', hidden, [inputs, authors]) };
  };
  const columns = POSITIONS * perPosition;
  return {
    arrays,
    batchOf: (files) => ({ inputs: [tf.tensor2d(matrixOf(files, columns), [files.length, columns])], forward }),
  };
}

export const transformer = tensorArchitecture({
  read,
  batchSize: 64,
  attackRadius: 0.2,
  prepare: ({ extended }, { features }) => selectTerms(extended, features, false),
  design,
});
