/** A random forest, as flat arrays. Trees are grown until their leaves are pure, by Gini impurity. */

import { greatest, mode, range } from 'd3-array';
import { pick, shuffled, type Random } from '../../../core/random.ts';
import { demand } from '../checks.ts';
import { arrayIn, type Arrays } from '../container.ts';

const TREES = 100;
/** Votes become scores on about the scale that logits have. */
const SCALE = 20;

export interface Forest {
  roots: Int32Array;
  /** By node: the value that it tests, or for a leaf the complement of its author. */
  tests: Int32Array;
  thresholds: Float32Array;
  /** By node: where values above the threshold go. The others go to the next node. */
  highs: Int32Array;
}

interface Point {
  author: number;
  values: Float32Array;
}

interface Split {
  purity: number;
  test: number;
  threshold: number;
}

function bestSplitOn(points: readonly Point[], test: number, authors: number): Split {
  const ordered = points.toSorted((a, b) => a.values[test] - b.values[test]);
  const [low, high] = [new Int32Array(authors), new Int32Array(authors)];
  let [lowSquares, highSquares] = [0, 0];
  for (const { author } of ordered) highSquares += 2 * high[author]++ + 1;
  let best: Split = { purity: -1, test, threshold: 0 };
  for (let at = 1; at < ordered.length; at++) {
    const { author, values } = ordered[at - 1];
    lowSquares += 2 * low[author]++ + 1;
    highSquares -= 2 * high[author]-- - 1;
    const purity = lowSquares / at + highSquares / (ordered.length - at);
    const threshold = Math.fround((values[test] + ordered[at].values[test]) / 2);
    if (purity > best.purity && threshold < ordered[at].values[test]) best = { purity, test, threshold };
  }
  return best;
}

export function growForest(points: readonly Point[], authors: number, random: Random): Arrays {
  const [roots, tests, thresholds, highs]: number[][] = [[], [], [], []];
  const candidates = range(points[0].values.length);
  const tried = Math.ceil(Math.sqrt(candidates.length));
  for (let tree = 0; tree < TREES; tree++) {
    roots.push(tests.length);
    const pending = [{ held: points.map(() => pick(points, random)), parent: -1 }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { held, parent } = next;
      if (parent >= 0) highs[parent] = tests.length;
      const isPure = held.every(({ author }) => author === held[0].author);
      const splits = isPure
        ? []
        : shuffled(candidates, random)
            .slice(0, tried)
            .map((test) => bestSplitOn(held, test, authors));
      const split = greatest(
        splits.filter(({ purity }) => purity > 0),
        ({ purity }) => purity,
      );
      const node = tests.push(split ? split.test : ~mode(held, ({ author }) => author)) - 1;
      [thresholds[node], highs[node]] = [split?.threshold ?? 0, 0];
      if (!split) continue;
      const isHigh = ({ values }: Point): boolean => values[split.test] > split.threshold;
      pending.push(
        { held: held.filter(isHigh), parent: node },
        { held: held.filter((point) => !isHigh(point)), parent: -1 },
      );
    }
  }
  return {
    'forest/roots': Int32Array.from(roots),
    'forest/tests': Int32Array.from(tests),
    'forest/thresholds': Float32Array.from(thresholds),
    'forest/highs': Int32Array.from(highs),
  };
}

/** Every way down must lead forwards, and end in a leaf. */
export function readForest(arrays: Arrays, authors: number, values: number): Forest {
  const [roots, tests, highs] = ['roots', 'tests', 'highs'].map((name) => arrayIn(arrays, `forest/${name}`, 'i32'));
  const isSound = (test: number, node: number): boolean =>
    test < 0 ? ~test < authors : test < values && highs[node] > node && highs[node] < tests.length;
  demand(roots.length > 0 && roots.every((root) => root >= 0 && root < tests.length) && tests.every(isSound), 'forest');
  return { roots, tests, highs, thresholds: arrayIn(arrays, 'forest/thresholds', 'f32') };
}

export function votesOf(
  { roots, tests, thresholds, highs }: Forest,
  values: Float32Array,
  authors: number,
): Float64Array {
  const votes = new Float64Array(authors);
  for (let node of roots) {
    while (tests[node] >= 0) node = values[tests[node]] > thresholds[node] ? highs[node] : node + 1;
    votes[~tests[node]] += SCALE / roots.length;
  }
  return votes;
}
