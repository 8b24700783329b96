import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { useBackend } from '../../model-server/backends/start.ts';
import { tf } from '../../model-server/backends/tfjs.ts';
import { architectureOf } from '../../model-server/models/architecture.ts';
import { gatherRows } from '../../model-server/models/papers/embedding.ts';
import { growForest, readForest, votesOf } from '../../model-server/models/papers/forest.ts';
import { selectTerms } from '../../model-server/models/papers/tf-idf.ts';
import { settingsWith } from '../../model-server/models/settings.ts';
import { addRow, noRowFor } from '../../model-server/models/stylonet/bag.ts';
import { Descent, placeInLayer } from '../../model-server/models/stylonet/descent.ts';
import { chanceOfRestyling, GATE_SIZE, teachGate } from '../../model-server/models/stylonet/gate.ts';
import { courseFor } from './fixtures.ts';

/** The arrays of a network after these steps, from one seed. */
async function arraysAfter(settings, steps) {
  const { trainer, course } = await courseFor(await architectureOf(settings), settings);
  const learner = await trainer.start(course, seededRandom());
  for (const parts of steps(course.originals)) await learner.step(parts, 0);
  return { course, ...(await learner.finish()) };
}

describe("a sub-network's step leaves the weights outside its width alone", () => {
  const narrowStep = (samples) => [[{ samples: samples.slice(0, 4), width: 0.5 }]];
  const changes = async (changed) => {
    const settings = settingsWith(changed);
    const [before, after] = [await arraysAfter(settings, () => []), await arraysAfter(settings, narrowStep)].map(
      ({ network }) => network.arrays,
    );
    return {
      arrays: before,
      changedIn: (name) => [...before[name].keys()].filter((at) => before[name][at] !== after[name][at]),
    };
  };

  it('in stylonet', async () => {
    const { arrays, changedIn } = await changes({ margin: 500 });
    const places = changedIn('weights').map((weight) =>
      placeInLayer(arrays.hashes[arrays.rowStarts.findLastIndex((start) => start <= weight)]),
    );
    expect(Math.max(...places)).toBeCloseTo(0.495, 2);
  });

  it.each([
    ['dl-cais', 'lstm1/candidate/kernel', 288],
    ['pbnn', 'context1/kernel', 256],
    ['transformer', 'encoder0/value/kernel', 128],
  ])('in %s', async (arch, name, nodes) => {
    const changed = (await changes({ arch })).changedIn(name);
    const lastOf = (part) => changed.reduce((last, at) => Math.max(last, part(at)), -1);
    expect([lastOf((at) => at % nodes), lastOf((at) => Math.floor(at / nodes))]).toEqual([
      nodes / 2 - 1,
      nodes / 2 - 1,
    ]);
  });
});

describe('gradients agree with finite differences', () => {
  it('for the rows that are gathered', async () => {
    await useBackend('cpu');
    const values = [0.1, -0.4, 0.7, 0.2, 0.5, -0.3];
    const loss = (matrix) => tf.sum(tf.square(tf.tanh(gatherRows(matrix, Int32Array.of(2, 0, 2)))));
    const lossAt = (at, offset) => loss(tf.tensor2d(values.with(at, values[at] + offset), [3, 2])).dataSync()[0];
    const slopes = tf
      .grad(loss)(tf.tensor2d(values, [3, 2]))
      .dataSync();
    values.forEach((_, at) => expect(slopes[at]).toBeCloseTo((lossAt(at, 0.01) - lossAt(at, -0.01)) / 0.02, 3));
  });

  it('for stylonet', () => {
    // Two rows, each with a weight for both authors, and nothing to make it skip a row.
    const start = [0.3, -0.2, 0.1, 0.4];
    const networkWith = (weights) => ({
      authors: 2,
      hashes: Int32Array.of(8, 16),
      importance: Float32Array.of(1, 2),
      unfamiliar: new Float32Array(8).fill(1),
      rowStarts: Int32Array.of(0, 2, 4),
      columns: Uint16Array.of(0, 1, 0, 1),
      weights: Float32Array.from(weights),
    });
    const lossWith = (weights) => {
      const scores = Float64Array.of(-1, 0);
      [0.5, 1].forEach((value, row) => addRow(networkWith(weights), row, value, scores));
      return Math.log(Math.exp(scores[0]) + Math.exp(scores[1])) - scores[0];
    };
    const network = networkWith(start);
    const lessonOf = () => ({ author: 0, rows: Int32Array.of(0, 1), scale: 0.5 });
    const descent = new Descent(
      { bag: network, files: 1, lessonOf },
      settingsWith({ dropout: 0, margin: 1 }),
      seededRandom(),
    );
    descent.step([{ samples: [{ author: 0, features: new Int32Array() }], width: 1 }], 1);
    start.forEach((weight, at) => {
      const slope = (lossWith(start.with(at, weight + 0.01)) - lossWith(start.with(at, weight - 0.01))) / 0.02;
      expect(weight - network.weights[at]).toBeCloseTo(slope, 3);
    });
  });

  it("for stylonet's gate", () => {
    const [hashes, found] = [Int32Array.of(8), Int32Array.of(0, noRowFor(16), noRowFor(24))];
    const gateWith = (offset) => Object.assign(new Float32Array(GATE_SIZE), { 1: 0.3, 2: -0.7 + offset });
    const lossAt = (offset) => -Math.log(chanceOfRestyling(gateWith(offset), hashes, found));
    const gate = gateWith(0);
    teachGate(gate, hashes, found, true, 1);
    expect(-0.7 - gate[2]).toBeCloseTo((lossAt(0.01) - lossAt(-0.01)) / 0.02, 3);
  });
});

it('selects the terms that tell authors apart, however common the others are', () => {
  const samples = [
    [1, 8, 9],
    [1, 9],
    [2, 8, 9],
    [2, 9, 9],
  ].map((terms, at) => ({ author: at >> 1, features: Int32Array.from(terms) }));
  expect([...selectTerms(samples, 2).terms].sort()).toEqual([1, 2]);
});

it('grows a forest that learns what no single value tells', () => {
  const random = seededRandom();
  const points = Array.from({ length: 200 }, () => Float32Array.of(random(), random())).map((values) => ({
    values,
    author: Number(values[0] > 0.5 !== values[1] > 0.5),
  }));
  const forest = readForest(growForest(points, 2, random), 2, 2);
  const leads = [
    [0.2, 0.2],
    [0.2, 0.8],
    [0.8, 0.8],
  ]
    .map((values) => votesOf(forest, Float32Array.from(values), 2))
    .map(([a, b]) => b > a);
  expect(leads).toEqual([false, true, false]);
});

it('says that the device failed, if it does in the middle of training', async () => {
  const settings = settingsWith({ arch: 'dl-cais' });
  const { trainer, course } = await courseFor(await architectureOf(settings), settings);
  const learner = await trainer.start(course, seededRandom());
  vi.spyOn(tf.backend(), 'read').mockRejectedValueOnce(new Error('OOM when allocating tensor\n  at somewhere'));
  await expect(learner.step([{ samples: course.originals, width: 1 }], 0)).rejects.toThrow(
    /cpu backend failed.*no model was saved.*OOM[^\n]*$/,
  );
});
