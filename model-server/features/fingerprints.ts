/**
 * Recognises a training file, or a light edit of one, without keeping its text. A fingerprint is the file's rarest
 * passages: the commoner ones are templates and idioms, which a new file by the same author has too.
 */
import { HashIndex } from './hashing.ts';
import { passagesOf } from './passages.ts';

const PASSAGES = 31;
/** The file's length in tokens, and then its passages' hashes. */
export const FINGERPRINT_LENGTH = 1 + PASSAGES;
const LEAST_SHARED = 0.6;
const MOST_GROWTH = 2;
/** A file can also be made of parts of several, as one is of its commits. It takes so many passages to know a part. */
const LEAST_OF_A_PART = 6;

/** One after another. */
export type Fingerprints = Int32Array;

/** Counts in a table of bytes. A collision only makes a passage seem commoner than it is. */
function useCounter(files: readonly Int32Array[]): (passage: number) => number {
  const total = files.reduce((sum, { length }) => sum + length, 0);
  const uses = new Uint8ClampedArray(2 ** Math.ceil(Math.log2(2 * total + 1024)));
  const mask = uses.length - 1;
  for (const passages of files) for (let at = 0; at < passages.length; at++) uses[passages[at] & mask]++;
  return (passage) => uses[passage & mask];
}

/** The passages that are used least. Where there are too many, they are spread evenly over the file. */
function rarest(passages: Int32Array, usesOf: (passage: number) => number): number[] {
  const chosen: number[] = [];
  let least = Infinity;
  for (let at = 0; at < passages.length; at++) {
    const uses = usesOf(passages[at]);
    if (uses < least) [least, chosen.length] = [uses, 0];
    if (uses === least) chosen.push(passages[at]);
  }
  return Array.from({ length: PASSAGES }, (_, at) => chosen[Math.floor((at * chosen.length) / PASSAGES)]);
}

export function fingerprintsOf(skeletons: readonly Int32Array[]): Fingerprints {
  const files = skeletons.map((skeleton) => passagesOf(skeleton));
  const usesOf = useCounter(files);
  const fingerprints = new Int32Array(files.length * FINGERPRINT_LENGTH);
  files.forEach((passages, at) =>
    fingerprints.set([skeletons[at].length, ...rarest(passages, usesOf)], at * FINGERPRINT_LENGTH),
  );
  return fingerprints;
}

export function isAmong(fingerprints: Fingerprints, skeleton: Int32Array): boolean {
  const passages = passagesOf(skeleton);
  const present = HashIndex.of(passages);
  // Nearly every look-up fails, and this small table says so without a branch to mispredict.
  const mayBePresent = new Uint8Array(2 ** 16);
  for (const passage of passages) mayBePresent[passage >>> 16] = 1;
  let remembered = 0;
  for (let start = 0; start < fingerprints.length; start += FINGERPRINT_LENGTH) {
    let possible = 0;
    for (let at = 1; at <= PASSAGES; at++) possible += mayBePresent[fingerprints[start + at] >>> 16];
    if (possible < LEAST_OF_A_PART) continue;
    const shared = fingerprints
      .subarray(start + 1, start + FINGERPRINT_LENGTH)
      .filter((passage) => present.find(passage) >= 0);
    const [share, growth] = [shared.length / PASSAGES, skeleton.length / fingerprints[start]];
    if (share >= LEAST_SHARED && growth <= MOST_GROWTH && growth >= 1 / MOST_GROWTH) return true;
    if (new Set(shared).size >= LEAST_OF_A_PART) remembered += share / growth;
  }
  return remembered >= LEAST_SHARED;
}
