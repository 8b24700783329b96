import { importanceOf, inputOf, type Input, type Stylonet } from '../models/stylonet';
import type { Example } from './examples';

interface Layout {
  /** Its weights are all zero. */
  network: Stylonet;
  inputOf: (features: Int32Array) => Input;
}

/** By feature, how many files have it and how many authors. The examples come sorted by author. */
function countUses(examples: readonly Example[], size: number): { files: Int32Array; users: Int32Array } {
  const [files, users, lastUser] = [new Int32Array(size), new Int32Array(size), new Int32Array(size).fill(-1)];
  for (const { author, features } of examples) {
    for (let at = 0; at < features.length; at++) {
      const feature = features[at];
      files[feature]++;
      if (lastUser[feature] !== author) users[feature]++;
      lastUser[feature] = author;
    }
  }
  return { files, users };
}

/** How many files must have a feature for it to get a row. */
function leastFiles(examples: readonly Example[], files: Int32Array, users: Int32Array, maxWeights: number): number {
  const weightsByFiles = new Float64Array(examples.length + 1);
  for (let feature = 0; feature < files.length; feature++) weightsByFiles[files[feature]] += users[feature];
  // What one file alone has is noise, unless that file is all there is to know of its author.
  const hasLoneFile = examples.some(
    ({ author }, at) => examples[at - 1]?.author !== author && examples[at + 1]?.author !== author,
  );
  let [least, weights] = [examples.length + 1, 0];
  while (least > (hasLoneFile ? 1 : 2) && weights + weightsByFiles[least - 1] <= maxWeights)
    weights += weightsByFiles[--least];
  return least;
}

/** Decides from these examples alone which features get a row, and which authors a weight in it. */
export function layOut(
  examples: readonly Example[],
  allHashes: Int32Array,
  authors: number,
  maxWeights: number,
): Layout {
  const { files, users } = countUses(examples, allHashes.length);
  const least = leastFiles(examples, files, users, maxWeights);
  const rowOf = new Int32Array(allHashes.length);
  let rows = 0;
  for (let feature = 0; feature < rowOf.length; feature++) rowOf[feature] = files[feature] >= least ? rows++ : -1;

  const [hashes, importance, rowStarts] = [new Int32Array(rows), new Float32Array(rows), new Int32Array(rows + 1)];
  for (let feature = 0; feature < rowOf.length; feature++) {
    const row = rowOf[feature];
    if (row < 0) continue;
    hashes[row] = allHashes[feature];
    importance[row] = importanceOf(hashes[row], files[feature], users[feature], authors);
    rowStarts[row + 1] = rowStarts[row] + users[feature];
  }

  const [columns, next] = [new Uint16Array(rowStarts[rows]), rowStarts.slice()];
  for (const { author, features } of examples) {
    for (let at = 0; at < features.length; at++) {
      const row = rowOf[features[at]];
      if (row >= 0 && (next[row] === rowStarts[row] || columns[next[row] - 1] !== author))
        columns[next[row]++] = author;
    }
  }

  const network = { authors, hashes, importance, rowStarts, columns, weights: new Float32Array(columns.length) };
  const encode = (features: Int32Array): Input => {
    const found = new Int32Array(features.length);
    for (let at = 0; at < features.length; at++) found[at] = rowOf[features[at]];
    return inputOf(network, found, (at) => allHashes[features[at]]);
  };
  return { network, inputOf: encode };
}
