/** The entry point of a process that tries a backend with training steps, since one that fails can abort. */

import { messageOf } from '../../core/errors.ts';
import type { Backend, Probed } from './choose.ts';
import { useBackend } from './start.ts';
import { tf } from './tfjs.ts';

const [BATCH, WIDTH, STEPS] = [128, 512, 4];

async function probe(backend: Backend): Promise<Probed> {
  const device = await useBackend(backend);
  const [weights, inputs] = [tf.variable(tf.ones([WIDTH, WIDTH])), tf.ones([BATCH, WIDTH])];
  const optimizer = tf.train.sgd(1e-6);
  let start = 0;
  for (let step = 0; step <= STEPS; step++) {
    const [loss] = await (optimizer.minimize(() => tf.mean(tf.matMul(inputs, weights)), true) as tf.Scalar).data();
    if (!(Math.abs(loss - WIDTH) < 1)) throw new Error('it computes wrong results');
    // The first step compiles the kernels.
    if (step === 0) start = performance.now();
  }
  return { device, milliseconds: performance.now() - start };
}

probe(process.argv[2] as Backend)
  .catch((error: unknown) => ({ failure: messageOf(error).split('\n')[0] }))
  .then((outcome) => process.send?.(outcome, () => process.exit()));
