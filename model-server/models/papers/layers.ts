/** A network's weights, which come into being when its forward pass first names them. */

import type { Random } from '../../../core/random.ts';
import { tf } from '../../backends/tfjs.ts';
import { allFinite, demand } from '../checks.ts';
import { arrayIn, type Arrays } from '../container.ts';

/** How one pass runs. */
export interface Pass {
  layers: Layers;
  /** The share of each hidden layer's nodes, from the first on, that take part. */
  width: number;
  /** Leaves nodes out while training, and does nothing otherwise. */
  dropout<T extends tf.Tensor>(x: T, share?: number): T;
}

export class Layers {
  readonly variables = new Map<string, tf.Variable>();
  private readonly valuesFor: (name: string, size: number, spread: number) => Float32Array;

  /** `valuesFor` gives a weight's first values. `spread` is the bound that suits it, if they are drawn at random. */
  constructor(valuesFor: (name: string, size: number, spread: number) => Float32Array) {
    this.valuesFor = valuesFor;
  }

  static random(random: Random): Layers {
    return new Layers((_, size, spread) => Float32Array.from({ length: size }, () => spread * (2 * random() - 1)));
  }

  static stored(arrays: Arrays): Layers {
    return new Layers((name, size) => {
      const values = arrayIn(arrays, name, 'f32');
      demand(values.length === size && allFinite(values), name);
      return values;
    });
  }

  /** The corner of size `used` of a weight of size `whole`: a sub-network shares the full network's first nodes. */
  weight(name: string, whole: number[], used: number[], spread: number): tf.Tensor {
    let variable = this.variables.get(name);
    if (!variable) {
      const values = this.valuesFor(name, tf.util.sizeFromShape(whole), spread);
      this.variables.set(name, (variable = tf.variable(tf.tensor(values, whole))));
    }
    return tf.util.arraysEqual(whole, used)
      ? variable
      : tf.slice(
          variable,
          used.map(() => 0),
          used,
        );
  }

  /** `x` may be narrower than `inputs`, and only `used` of the outputs are computed. */
  dense(name: string, x: tf.Tensor, [inputs, outputs]: [number, number], used = outputs): tf.Tensor2D {
    const kernel = this.weight(
      `${name}/kernel`,
      [inputs, outputs],
      [x.shape[1] as number, used],
      Math.sqrt(6 / (inputs + outputs)),
    );
    return tf.add(tf.matMul(x, kernel), this.weight(`${name}/bias`, [outputs], [used], 0));
  }

  async arrays(): Promise<Arrays> {
    const entries = [...this.variables].map(async ([name, variable]) => [
      name,
      Float32Array.from(await variable.data()),
    ]);
    return Object.fromEntries(await Promise.all(entries));
  }

  dispose(): void {
    tf.dispose([...this.variables.values()]);
  }
}

export function narrowed(nodes: number, { width }: Pass): number {
  return Math.round(nodes * width);
}

/** Masks are drawn here, from the seed, so that every backend trains alike. */
export function dropoutBy(random: Random, usual: number): Pass['dropout'] {
  return <T extends tf.Tensor>(x: T, share = usual): T => {
    const mask = new Float32Array(x.size);
    let state = (random() * 2 ** 32) | 0;
    for (let at = 0; at < mask.length; at++) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      mask[at] = state >>> 8 < share * 2 ** 24 ? 0 : 1 / (1 - share);
    }
    return tf.mul(x, tf.tensor(mask, x.shape));
  };
}
