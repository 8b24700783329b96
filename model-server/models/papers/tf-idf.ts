/** TF-IDF over the terms that say most about the author, standardised. A file is its terms' hashes, with repeats. */

import { mean, sort } from 'd3-array';
import { memo } from '../../../core/memo.ts';
import { HashIndex } from '../../features/hashing.ts';
import type { Sample } from '../architecture.ts';
import { allFinite, demand } from '../checks.ts';
import { arrayIn, type Arrays } from '../container.ts';

const entropyTerm = (count: number): number => (count > 0 ? count * Math.log(count) : 0);

/** The mutual information of each term's presence with the author, up to a constant. */
function informationOf(samples: readonly Sample[], terms: HashIndex): { information: Float64Array; files: Int32Array } {
  const distinct = samples.map(({ author, features }) => ({
    author,
    terms: HashIndex.of(features)
      .hashes()
      .map((hash) => terms.add(hash)),
  }));
  const [information, files, own] = [
    new Float64Array(terms.size),
    new Int32Array(terms.size),
    new Int32Array(terms.size),
  ];
  for (const written of Map.groupBy(distinct, ({ author }) => author).values()) {
    for (const file of written) for (const term of file.terms) own[term]++;
    for (const file of written) {
      for (const term of file.terms.filter((one) => own[one] > 0)) {
        information[term] +=
          entropyTerm(own[term]) + entropyTerm(written.length - own[term]) - entropyTerm(written.length);
        files[term] += own[term];
        own[term] = 0;
      }
    }
  }
  return {
    information: information.map(
      (sum, term) => sum - entropyTerm(files[term]) - entropyTerm(samples.length - files[term]),
    ),
    files,
  };
}

function weighted(hashes: Int32Array, terms: HashIndex, rarity: Float32Array): Float32Array {
  const values = new Float32Array(rarity.length);
  for (const hash of hashes) {
    const term = terms.find(hash);
    if (term >= 0) values[term]++;
  }
  const damped = values.map((count, term) => (count > 0 ? (1 + Math.log(count)) * rarity[term] : 0));
  const length = Math.hypot(...damped) || 1;
  return damped.map((value) => value / length);
}

/** With `isEachScaled`, every term gets a deviation of 1. Otherwise they share one scale, and rare ones stay small. */
export function selectTerms(samples: readonly Sample[], count: number, isEachScaled = true): Arrays {
  const all = new HashIndex();
  const { information, files } = informationOf(samples, all);
  const hashes = all.hashes();
  const best = sort(information.keys(), (term) => -information[term]).slice(0, count);
  const terms = Int32Array.from(best, (term) => hashes[term]);
  const rarity = Float32Array.from(best, (term) => Math.log((1 + samples.length) / (1 + files[term])) + 1);
  const index = HashIndex.of(terms);
  const rows = samples.map(({ features }) => weighted(features, index, rarity));
  const means = rarity.map((_, term) => mean(rows, (row) => row[term]) ?? 0);
  const deviations = means.map((middle, term) => Math.sqrt(mean(rows, (row) => (row[term] - middle) ** 2) ?? 0) || 1);
  return { terms, rarity, means, deviations: isEachScaled ? deviations : deviations.fill(mean(deviations) ?? 1) };
}

/** Gives the matrix of some files, with a row for each and at least `columns` columns. */
export function vectoriser(arrays: Arrays): {
  size: number;
  matrixOf(files: readonly Int32Array[], columns?: number): Float32Array;
} {
  const hashes = arrayIn(arrays, 'terms', 'i32');
  const [rarity, means, deviations] = ['rarity', 'means', 'deviations'].map((name) => arrayIn(arrays, name, 'f32'));
  demand(
    [rarity, means, deviations].every((array) => array.length === hashes.length && allFinite(array)) &&
      !deviations.includes(0),
    'terms',
  );
  const terms = HashIndex.of(hashes);
  const vectorOf = memo((file: Int32Array) =>
    weighted(file, terms, rarity).map((value, term) => (value - means[term]) / deviations[term]),
  );
  return {
    size: hashes.length,
    matrixOf(files, columns = hashes.length) {
      const matrix = new Float32Array(files.length * columns);
      files.forEach((file, row) => matrix.set(vectorOf(file), row * columns));
      return matrix;
    },
  };
}
