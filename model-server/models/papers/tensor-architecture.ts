/** Trains, saves and serves any network that is written on TensorFlow.js. */

import { messageOf, UserError } from '../../../core/errors.ts';
import type { Random } from '../../../core/random.ts';
import { prepareParser } from '../../../core/syntax/parser.ts';
import type { Backend } from '../../backends/choose.ts';
import { useBackend } from '../../backends/start.ts';
import { tf } from '../../backends/tfjs.ts';
import { watched } from '../../backends/webgpu.ts';
import type { Architecture, Course, Fitted, Learner, Part, Sample } from '../architecture.ts';
import { allFinite, demandNoDivergence } from '../checks.ts';
import type { Arrays } from '../container.ts';
import { settingsWith, type Settings } from '../settings.ts';
import { growForest, readForest, votesOf } from './forest.ts';
import { dropoutBy, Layers, type Pass } from './layers.ts';

/** Some files, ready for a pass. */
export interface Batch {
  /** What an attack may move. */
  inputs: tf.Tensor[];
  forward(inputs: tf.Tensor[], pass: Pass): { logits: tf.Tensor2D; hidden: tf.Tensor2D };
  /** For inputs that are rows of an embedding: moves those rows against their gradients. */
  learn?(gradients: Float32Array[], rate: number): void;
}

/** A network, once it knows its vocabulary. */
export interface Design {
  /** What a model file must hold besides the layers' weights. */
  arrays: Arrays;
  /** `random` is given only for training. */
  batchOf(files: readonly Int32Array[], random?: Random): Batch;
}

export interface Blueprint {
  read: Architecture['read'];
  batchSize: number;
  /** How far an attack may move each input. */
  attackRadius: number;
  /** Chooses the vocabulary, as arrays for `design`. */
  prepare(course: Course, settings: Settings, random: Random): Arrays;
  design(arrays: Arrays, authors: number): Design;
  /** A random forest on the last hidden layer gives the scores, in place of the logits. */
  hasForest?: boolean;
}

const ATTACK_STEPS = 3;
const AT_REST = { width: 1, dropout: <T>(x: T): T => x };

function lossOf(batch: Batch, inputs: tf.Tensor[], samples: readonly Sample[], pass: Pass): tf.Scalar {
  const { logits } = batch.forward(inputs, pass);
  const truths = tf.buffer(logits.shape);
  samples.forEach(({ author }, row) => truths.set(1 / samples.length, row, author));
  return tf.neg(tf.sum(tf.mul(tf.logSoftmax(logits), truths.toTensor())));
}

/** Projected gradient ascent (Madry et al., 2018). */
function attacked(batch: Batch, samples: readonly Sample[], layers: Layers, radius: number): tf.Tensor[] {
  let moved = batch.inputs;
  for (let step = 0; step < ATTACK_STEPS; step++) {
    const slopes = tf.grads((...inputs) => lossOf(batch, inputs, samples, { ...AT_REST, layers }))(moved);
    moved = moved.map((input, at) => {
      const offset = tf.add(
        tf.sub(input, batch.inputs[at]),
        tf.mul(tf.sub(tf.mul(tf.step(slopes[at]), 2), 1), radius / 2),
      );
      return tf.add(batch.inputs[at], tf.clipByValue(offset, -radius, radius));
    });
  }
  return moved;
}

const unreferenced = new FinalizationRegistry<Layers>((layers) => layers.dispose());

/** Predictions run on the CPU, whatever trained the model, so they are the same everywhere. */
async function serve(
  blueprint: Blueprint,
  arrays: Arrays,
  authors: number,
): Promise<(hashes: Int32Array) => { logits: Float32Array; hidden: Float32Array }> {
  await useBackend('cpu');
  const [design, layers] = [blueprint.design(arrays, authors), Layers.stored(arrays)];
  const run = (hashes: Int32Array): { logits: Float32Array; hidden: Float32Array } =>
    tf.tidy(() => {
      const batch = design.batchOf([hashes]);
      const { logits, hidden } = batch.forward(batch.inputs, { ...AT_REST, layers });
      return { logits: logits.dataSync<'float32'>(), hidden: hidden.dataSync<'float32'>() };
    });
  // This checks the weights.
  run(new Int32Array());
  unreferenced.register(run, layers);
  return run;
}

async function fittedFrom(blueprint: Blueprint, arrays: Arrays, authors: number, settings: Settings): Promise<Fitted> {
  const run = await serve(blueprint, arrays, authors);
  const forest = blueprint.hasForest ? readForest(arrays, authors, run(new Int32Array()).hidden.length) : undefined;
  const score = (hashes: Int32Array): Float64Array => {
    const { logits, hidden } = run(hashes);
    return forest ? votesOf(forest, hidden, authors) : Float64Array.from(logits);
  };
  return { score, network: { arrays, scoresOf: (_, source) => score(blueprint.read(source, settings)) } };
}

async function start(
  blueprint: Blueprint,
  course: Course,
  settings: Settings,
  backend: Backend,
  random: Random,
): Promise<Learner> {
  await useBackend(backend);
  const { authors, originals, extended } = course;
  const design = blueprint.design(blueprint.prepare(course, settings, random), authors);
  const [layers, optimizer] = [Layers.random(random), tf.train.adam(settings.learningRate)];
  const dropout = dropoutBy(random, settings.dropout);
  tf.tidy(() => {
    const batch = design.batchOf([originals[0].features]);
    batch.forward(batch.inputs, { ...AT_REST, layers });
  });
  const variables = [...layers.variables.values()];

  async function step(parts: readonly Part[]): Promise<number> {
    const batches: Batch[] = [];
    const { value, slopes } = tf.tidy(() => {
      for (const { samples } of parts)
        batches.push(
          design.batchOf(
            samples.map(({ features }) => features),
            random,
          ),
        );
      const inputs = parts.map(({ samples, isAttacked }, at) =>
        isAttacked ? attacked(batches[at], samples, layers, blueprint.attackRadius) : batches[at].inputs,
      );
      const total = (): tf.Scalar =>
        tf.addN(
          parts.map(({ samples, width }, at) => lossOf(batches[at], inputs[at], samples, { layers, width, dropout })),
        );
      const { value, grads } = tf.valueAndGrads(total)([...variables, ...(batches[0].learn ? inputs.flat() : [])]);
      optimizer.applyGradients(variables.map(({ name }, at) => ({ name, tensor: grads[at] })));
      return { value, slopes: grads.slice(variables.length) };
    });
    const gradients = await Promise.all(slopes.map((slope) => slope.data<'float32'>()));
    for (const batch of batches) batch.learn?.(gradients.splice(0, batch.inputs.length), settings.learningRate);
    const [loss] = await value.data();
    tf.dispose([value, slopes]);
    return loss;
  }

  async function finish(): Promise<Fitted> {
    const arrays = { ...design.arrays, ...(await watched(() => layers.arrays()).catch(failed)) };
    layers.dispose();
    optimizer.dispose();
    // A step can ruin the weights without the loss showing it.
    demandNoDivergence(Object.values(arrays).every((array) => !(array instanceof Float32Array) || allFinite(array)));
    if (blueprint.hasForest) {
      const run = await serve(blueprint, arrays, authors);
      Object.assign(
        arrays,
        growForest(
          extended.map(({ author, features }) => ({ author, values: run(features).hidden })),
          authors,
          random,
        ),
      );
    }
    return fittedFrom(blueprint, arrays, authors, settings);
  }

  /** Such as a GPU that runs out of memory, or is lost. */
  function failed(error: unknown): never {
    throw new UserError(`the ${backend} backend failed, so no model was saved: ${messageOf(error).split('\n')[0]}`);
  }

  const { batchSize } = blueprint;
  return {
    batchSize,
    length: settings.epochs * originals.length,
    step: (parts) => watched(() => step(parts)).catch(failed),
    finish,
  };
}

export function tensorArchitecture(blueprint: Blueprint): Architecture {
  return {
    read: blueprint.read,
    trainer: (settings, backend) => ({
      admit: (hashes) => hashes,
      start: (course, random) => start(blueprint, course, settings, backend, random),
    }),
    async load(arrays, authors, settings) {
      await prepareParser();
      return (await fittedFrom(blueprint, arrays, authors, settingsWith({ splitting: settings.splitting }))).network;
    },
  };
}
