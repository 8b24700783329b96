/**
 * A table with a row for each known hash, and row 0 for all others. It stays in this process's memory on every backend:
 * a step touches few rows, and through `tf.gather` it would update them all.
 */

import type { Random } from '../../../core/random.ts';
import { tf } from '../../backends/tfjs.ts';
import { HashIndex } from '../../features/hashing.ts';
import { allFinite, demand } from '../checks.ts';
import { arrayIn, type Arrays } from '../container.ts';

const ADAM = { first: 0.9, second: 0.999, epsilon: 1e-8 };

export class Embedding {
  private readonly index: HashIndex;
  private readonly table: Float32Array;
  private moments: { first: Float32Array; second: Float32Array; steps: Int32Array } | undefined;
  private readonly size: number;

  constructor(arrays: Arrays, name: string, size: number) {
    this.size = size;
    const hashes = arrayIn(arrays, `${name}/hashes`, 'i32');
    this.index = HashIndex.of(hashes);
    this.table = arrayIn(arrays, `${name}/table`, 'f32');
    demand(this.table.length === (hashes.length + 1) * size && allFinite(this.table), name);
  }

  static arraysFor(name: string, hashes: Int32Array, size: number, random: Random): Arrays {
    const table = new Float32Array((hashes.length + 1) * size).map(() => (2 * random() - 1) * Math.sqrt(3 / size));
    return { [`${name}/hashes`]: hashes, [`${name}/table`]: table };
  }

  /** The distinct rows of these hashes, their values, and where each hash's row is among them. */
  lookUp(hashes: Int32Array): { rows: Int32Array; values: tf.Tensor2D; places: Int32Array } {
    const { size, table } = this;
    const distinct = new HashIndex();
    const places = hashes.map((hash) => distinct.add(Math.imul(this.index.find(hash) + 1, 4)));
    const rows = distinct.hashes().map((key) => key / 4);
    const values = new Float32Array(rows.length * size);
    rows.forEach((row, at) => values.set(table.subarray(row * size, (row + 1) * size), at * size));
    return { rows, values: tf.tensor2d(values, [rows.length, size]), places };
  }

  /** Adam, on these rows alone. */
  update(rows: Int32Array, gradients: Float32Array, rate: number): void {
    const { size, table } = this;
    const { first, second, steps } = (this.moments ??= {
      first: new Float32Array(table.length),
      second: new Float32Array(table.length),
      steps: new Int32Array(table.length / size),
    });
    rows.forEach((row, place) => {
      const step = ++steps[row];
      const corrected = (rate * Math.sqrt(1 - ADAM.second ** step)) / (1 - ADAM.first ** step);
      for (let column = 0; column < size; column++) {
        const at = row * size + column;
        const gradient = gradients[place * size + column];
        first[at] += (1 - ADAM.first) * (gradient - first[at]);
        second[at] += (1 - ADAM.second) * (gradient * gradient - second[at]);
        table[at] -= (corrected * first[at]) / (Math.sqrt(second[at]) + ADAM.epsilon);
      }
    });
  }
}

/** `tf.gather` of rows, with a gradient that every backend has the kernel for. */
export function gatherRows(matrix: tf.Tensor2D, places: Int32Array): tf.Tensor2D {
  const gather = tf.customGrad((x) => ({
    value: tf.gather(x as tf.Tensor2D, tf.tensor1d(places, 'int32')),
    gradFunc: (slope: tf.Tensor2D) =>
      tf.scatterND(tf.tensor2d(places, [places.length, 1], 'int32'), slope, matrix.shape),
  }));
  return gather(matrix) as tf.Tensor2D;
}
