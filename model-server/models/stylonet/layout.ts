import { memo } from '../../../core/memo.ts';
import { VIEW_MASK, VIEWS } from '../../features/grams.ts';
import { combine, HashIndex } from '../../features/hashing.ts';
import type { Course, Sample } from '../architecture.ts';
import { inputOf, noRowFor, type Bag, type Found, type Input } from './bag.ts';

export interface Lesson extends Input {
  author: number;
}

/** A bag before descent. */
export interface Start {
  bag: Bag;
  files: number;
  lessonOf(sample: Sample): Lesson;
}

interface Layout {
  find(features: Int32Array): Found;
  plain(): Start;
  /** Discounts the features that the course's copies show to be forgeable. */
  wary(): Start;
}

/** By feature, how many files have it and how many authors. */
interface Uses {
  files: Int32Array;
  users: Int32Array;
  /** A hash of the set of those files. */
  signatures: Int32Array;
}

const VIEW_WEIGHTS: Record<number, number> = {
  [VIEWS.blinded]: 0.5,
  [VIEWS.layout]: 1.2,
  [VIEWS.names]: 1.8,
  [VIEWS.lineBreaks]: 2,
};

/** The weights start at this multiple of each author's mean input, which saves half the epochs. */
const MEAN_INPUT_GAIN = 12;
const TWINS = { gain: 1.3, tolerated: 10, power: 0.3 };
const UNFORGED_GAIN = 2.2;

/** A feature counts more when few authors use it, and when those who do keep using it. */
function importanceAmong(authors: number): (view: number, files: number, users: number) => number {
  const weights = Float32Array.from({ length: VIEW_MASK + 1 }, (_, view) => VIEW_WEIGHTS[view] ?? 1);
  const rarity = Float32Array.from(
    { length: authors + 1 },
    (_, users) => (Math.log((authors + 1) / (users + 0.5)) + 0.3) ** 0.9,
  );
  return (view, files, users) => weights[view] * rarity[users] * Math.sqrt(files / users);
}

function countUses(examples: readonly Sample[], size: number): Uses {
  const [files, users, lastUser] = [new Int32Array(size), new Int32Array(size), new Int32Array(size).fill(-1)];
  const signatures = new Int32Array(size);
  for (const [file, { author, features }] of examples.entries()) {
    const mark = combine(1, file);
    for (let at = 0; at < features.length; at++) {
      const feature = features[at];
      files[feature]++;
      signatures[feature] += mark;
      users[feature] += Number(lastUser[feature] !== author);
      lastUser[feature] = author;
    }
  }
  return { files, users, signatures };
}

/** Features that are in just the same files are mostly one habit or one pasted passage, which would count many times. */
function discountTwins(importance: Float32Array, signatures: Int32Array): void {
  const [kinds, twins] = [new HashIndex(signatures.length / 2), new Int32Array(signatures.length)];
  const kindOf = signatures.map((signature) => kinds.add(signature));
  for (let row = 0; row < kindOf.length; row++) twins[kindOf[row]]++;
  for (let row = 0; row < kindOf.length; row++)
    importance[row] *= TWINS.gain * (1 + (twins[kindOf[row]] - 1) / TWINS.tolerated) ** -TWINS.power;
}

/** By row, what its importance is multiplied by: little, if restyling often brings it into other authors' files. */
function genuineness({ originals, extended }: Course, find: Layout['find'], rows: number): (row: number) => number {
  const [kept, forged, lastUser] = [new Int32Array(rows), new Int32Array(rows), new Int32Array(rows).fill(-1)];
  const copiesBy = Map.groupBy(extended.slice(originals.length), ({ author }) => author);
  for (const [author, own] of Map.groupBy(originals, (sample) => sample.author)) {
    for (const { features } of own) for (const row of find(features)) if (row >= 0) lastUser[row] = author;
    for (const { features } of copiesBy.get(author) ?? [])
      for (const row of find(features)) if (row >= 0) (lastUser[row] === author ? kept : forged)[row]++;
  }
  return (row) => UNFORGED_GAIN * ((kept[row] + 2) / (kept[row] + 2 + forged[row])) ** 2;
}

/** How many files must have a feature for it to get a row. */
function leastFiles(examples: readonly Sample[], { files, users }: Uses, maxWeights: number): number {
  const weightsByFiles = new Float64Array(examples.length + 1);
  for (let feature = 0; feature < files.length; feature++) weightsByFiles[files[feature]] += users[feature];
  // What one file alone has is noise, unless that file is all there is to know of its author.
  const hasLoneFile = examples.some(
    ({ author }, at) => examples[at - 1]?.author !== author && examples[at + 1]?.author !== author,
  );
  let [least, weights] = [examples.length + 1, 0];
  while (least > (hasLoneFile ? 1 : 2) && weights + weightsByFiles[least - 1] <= maxWeights) {
    weights += weightsByFiles[--least];
  }
  return least;
}

/** Gives each author a weight in the rows that they use. */
function startAtMeans({ authors, importance, rowStarts, columns, weights }: Bag, lessons: readonly Lesson[]): void {
  const counts = new Int32Array(authors);
  for (const { author } of lessons) counts[author]++;
  const [ends, lastUser] = [rowStarts.slice(), new Int32Array(importance.length).fill(-1)];
  for (const { author, rows, scale } of lessons) {
    const gain = (MEAN_INPUT_GAIN * scale) / counts[author];
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      const weight = (ends[row] += Number(lastUser[row] !== author)) - 1;
      lastUser[row] = columns[weight] = author;
      weights[weight] += gain * importance[row];
    }
  }
}

/** Decides from this course alone which features get a row and where descent starts. */
export function layOut(course: Course, allHashes: Int32Array, maxWeights: number): Layout {
  const { originals, authors } = course;
  const uses = countUses(originals, allHashes.length);
  const { files, users } = uses;
  const least = leastFiles(originals, uses, maxWeights);
  const rowOf = new Int32Array(allHashes.length);
  let rows = 0;
  for (let feature = 0; feature < rowOf.length; feature++) {
    rowOf[feature] = files[feature] >= least ? rows++ : noRowFor(allHashes[feature]);
  }

  const importanceOf = importanceAmong(authors);
  const [hashes, importance, rowStarts] = [new Int32Array(rows), new Float32Array(rows), new Int32Array(rows + 1)];
  for (let feature = 0; feature < rowOf.length; feature++) {
    const row = rowOf[feature];
    if (row < 0) continue;
    hashes[row] = allHashes[feature];
    importance[row] = importanceOf(hashes[row] & VIEW_MASK, files[feature], users[feature]);
    rowStarts[row + 1] = rowStarts[row] + users[feature];
  }
  discountTwins(
    importance,
    uses.signatures.filter((_, feature) => rowOf[feature] >= 0),
  );
  const unfamiliar = Float32Array.from({ length: VIEW_MASK + 1 }, (_, view) => importanceOf(view, 1, 1));
  const columns = new Uint16Array(rowStarts[rows]);

  const find = (features: Int32Array): Found => {
    const found = new Int32Array(features.length);
    for (let at = 0; at < features.length; at++) found[at] = features[at] < 0 ? features[at] : rowOf[features[at]];
    return found;
  };
  const startWith = (own: Float32Array): Start => {
    const bag = {
      authors,
      hashes,
      importance: own,
      unfamiliar,
      rowStarts,
      columns,
      weights: new Float32Array(columns.length),
    };
    const lessonOf = memo(({ author, features }: Sample): Lesson => {
      const found = find(features);
      return { author, ...inputOf(bag, found, found) };
    });
    startAtMeans(bag, originals.map(lessonOf));
    return { bag, files: originals.length, lessonOf };
  };
  const wary = (): Start => {
    const trust = genuineness(course, find, rows);
    return startWith(importance.map((value, row) => value * trust(row)));
  };
  return { find, plain: () => startWith(importance), wary };
}
