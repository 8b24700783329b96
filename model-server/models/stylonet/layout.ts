import { group } from 'd3-array';
import { VIEW_MASK, VIEWS } from '../../features/grams';
import type { Sample } from '../architecture';
import type { Course } from '../architecture';
import { inputOf, noRowFor, type Input, type Stylonet } from './network';

export interface Lesson extends Input {
  author: number;
}

interface Layout {
  network: Stylonet;
  /** The examples, as the network takes them. */
  lessons: Lesson[];
  encode(features: Int32Array): Input;
}

/** By feature, how many files have it and how many authors. */
interface Uses {
  files: Int32Array;
  users: Int32Array;
}

const VIEW_WEIGHTS: Record<number, number> = { [VIEWS.blinded]: 0.7, [VIEWS.layout]: 0.8, [VIEWS.names]: 1.8 };

/** The weights start at this multiple of each author's mean input, which saves half the epochs. */
const MEAN_INPUT_GAIN = 22;
const UNFORGED_GAIN = 1.3;

/** A feature counts more when few authors use it, and when those who do keep using it. */
function importanceAmong(authors: number): (view: number, files: number, users: number) => number {
  const weights = Float32Array.from({ length: VIEW_MASK + 1 }, (_, view) => VIEW_WEIGHTS[view] ?? 1);
  const rarity = Float32Array.from(
    { length: authors + 1 },
    (_, users) => (Math.log((authors + 1) / (users + 0.5)) + 0.3) ** 0.75,
  );
  return (view, files, users) => weights[view] * rarity[users] * Math.sqrt(files / users);
}

function countUses(examples: readonly Sample[], size: number): Uses {
  const [files, users, lastUser] = [new Int32Array(size), new Int32Array(size), new Int32Array(size).fill(-1)];
  for (const { author, features } of examples) {
    for (let at = 0; at < features.length; at++) {
      const feature = features[at];
      files[feature]++;
      users[feature] += Number(lastUser[feature] !== author);
      lastUser[feature] = author;
    }
  }
  return { files, users };
}

/** By feature, what its importance is multiplied by: little, if restyling often brings it into other authors' files. */
function genuineness({ originals, extended }: Course, size: number): (feature: number) => number {
  if (extended.length === originals.length) return () => 1;
  const [kept, forged, lastUser] = [new Int32Array(size), new Int32Array(size), new Int32Array(size).fill(-1)];
  const copiesBy = group(extended.slice(originals.length), ({ author }) => author);
  for (const [author, own] of group(originals, (sample) => sample.author)) {
    for (const { features } of own) for (const feature of features) lastUser[feature] = author;
    for (const { features } of copiesBy.get(author) ?? [])
      for (const feature of features) if (feature >= 0) (lastUser[feature] === author ? kept : forged)[feature]++;
  }
  return (feature) => UNFORGED_GAIN * ((kept[feature] + 2) / (kept[feature] + 2 + forged[feature])) ** 0.75;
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
function startAtMeans(
  { authors, importance, rowStarts, columns, weights }: Stylonet,
  lessons: readonly Lesson[],
): void {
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
  const { originals: examples, authors } = course;
  const { files, users } = countUses(examples, allHashes.length);
  const least = leastFiles(examples, { files, users }, maxWeights);
  const rowOf = new Int32Array(allHashes.length);
  let rows = 0;
  for (let feature = 0; feature < rowOf.length; feature++) {
    rowOf[feature] = files[feature] >= least ? rows++ : noRowFor(allHashes[feature]);
  }

  const [importanceOf, trust] = [importanceAmong(authors), genuineness(course, allHashes.length)];
  const [hashes, importance, rowStarts] = [new Int32Array(rows), new Float32Array(rows), new Int32Array(rows + 1)];
  for (let feature = 0; feature < rowOf.length; feature++) {
    const row = rowOf[feature];
    if (row < 0) continue;
    hashes[row] = allHashes[feature];
    importance[row] = trust(feature) * importanceOf(hashes[row] & VIEW_MASK, files[feature], users[feature]);
    rowStarts[row + 1] = rowStarts[row] + users[feature];
  }
  const unfamiliar = Float32Array.from({ length: VIEW_MASK + 1 }, (_, view) => importanceOf(view, 1, 1));
  const [columns, weights] = [new Uint16Array(rowStarts[rows]), new Float32Array(rowStarts[rows])];
  const network = { authors, hashes, importance, unfamiliar, rowStarts, columns, weights };

  const encode = (features: Int32Array): Input => {
    const found = new Int32Array(features.length);
    for (let at = 0; at < features.length; at++) found[at] = features[at] < 0 ? features[at] : rowOf[features[at]];
    return inputOf(network, found);
  };
  const lessons = examples.map(({ author, features }) => ({ author, ...encode(features) }));
  startAtMeans(network, lessons);
  return { network, lessons, encode };
}
