import { VIEW_MASK } from '../../features/grams.ts';
import { HashIndex } from '../../features/hashing.ts';
import { allFinite, demand } from '../checks.ts';
import { arrayIn, type Arrays } from '../container.ts';
import type { Network } from '../model.ts';
import { addScores, noRowFor, type Bag, type Found } from './bag.ts';
import { chanceOfRestyling, GATE_SIZE, type Gate } from './gate.ts';

export interface Stylonet {
  /** For files as their authors wrote them. */
  bag: Bag;
  /** For restyled files: the same rows, with little importance on what can be forged. Only hardening makes one. */
  wary?: { bag: Bag; gate: Gate };
}

export function scoresOf({ bag, wary }: Stylonet, found: Found): Float64Array {
  const scores = new Float64Array(bag.authors);
  const suspicion = wary ? chanceOfRestyling(wary.gate, bag.hashes, found) : 0;
  addScores(bag, found, 1 - suspicion, scores);
  if (wary) addScores(wary.bag, found, suspicion, scores);
  return scores;
}

function arraysOf({ importance, unfamiliar, weights }: Bag, prefix = ''): Arrays {
  return { [`${prefix}importance`]: importance, [`${prefix}unfamiliar`]: unfamiliar, [`${prefix}weights`]: weights };
}

export function networkOf(stylonet: Stylonet): Network {
  const { bag, wary } = stylonet;
  const { hashes, rowStarts, columns } = bag;
  let vocabulary: HashIndex | undefined;
  return {
    arrays: {
      hashes,
      rowStarts,
      columns,
      ...arraysOf(bag),
      ...(wary && { ...arraysOf(wary.bag, 'wary/'), gate: wary.gate }),
    },
    scoresOf({ hashes: features }) {
      vocabulary ??= HashIndex.of(hashes);
      const found = new Int32Array(features.length);
      for (let at = 0; at < features.length; at++) {
        const row = vocabulary.find(features[at]);
        found[at] = row < 0 ? noRowFor(features[at]) : row;
      }
      return scoresOf(stylonet, found);
    },
  };
}

export function readStylonet(arrays: Arrays, authors: number): Network {
  const hashes = arrayIn(arrays, 'hashes', 'i32');
  const rowStarts = arrayIn(arrays, 'rowStarts', 'i32');
  const columns = arrayIn(arrays, 'columns', 'u16');
  demand(rowStarts[0] === 0 && rowStarts[hashes.length] === columns.length, 'rows');
  for (let row = 0; row < hashes.length; row++) demand(rowStarts[row] <= rowStarts[row + 1], 'rows');
  for (let at = 0; at < columns.length; at++) demand(columns[at] < authors, 'columns');
  const numbers = (name: string, length: number): Float32Array => {
    const array = arrayIn(arrays, name, 'f32');
    demand(array.length === length && allFinite(array), name);
    return array;
  };
  const bagAt = (prefix: string): Bag => ({
    authors,
    hashes,
    rowStarts,
    columns,
    importance: numbers(`${prefix}importance`, hashes.length),
    unfamiliar: numbers(`${prefix}unfamiliar`, VIEW_MASK + 1),
    weights: numbers(`${prefix}weights`, columns.length),
  });
  return networkOf({ bag: bagAt(''), wary: arrays.gate && { bag: bagAt('wary/'), gate: numbers('gate', GATE_SIZE) } });
}
