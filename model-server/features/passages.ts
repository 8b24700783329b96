/** Finds the lines of one text that were copied from others, however they have been laid out since. */
import { linesOf } from '../../core/syntax/lines.ts';
import { combine, HashIndex, hashOf } from './hashing.ts';

const PIECE = /\w+|\S/g;
/** A line with this share of its tokens in copied passages is at most a light edit. */
const COPIED_SHARE = 0.7;

/** Runs of this many tokens are too long to be mere idiom. */
const SHORT_PASSAGE = 14;

/** The hash of each run of `length` tokens, by its first. A text that is shorter than that has one. */
export function passagesOf(tokens: ArrayLike<number>, length = SHORT_PASSAGE): Int32Array {
  const passages = new Int32Array(Math.max(1, tokens.length - length + 1));
  for (let start = 0; start < passages.length; start++) {
    const end = Math.min(start + length, tokens.length);
    let hash = 0;
    for (let at = start; at < end; at++) hash = (Math.imul(hash, 0x01000193) + tokens[at]) | 0;
    passages[start] = combine(0, hash);
  }
  return passages;
}

/** Words inside comments and strings count one by one, and a fragment reads as it does in its whole file. */
function piecesOf(text: string): number[] {
  return text.match(PIECE)?.map((piece) => hashOf(piece)) ?? [];
}

export class Passages {
  private readonly known: HashIndex;
  private readonly length: number;

  constructor(hashes: Int32Array = new Int32Array(), length = SHORT_PASSAGE) {
    this.length = length;
    this.known = HashIndex.of(hashes);
  }

  /** With a `stride`, only every so many passages are kept, which misses no more than the ends of a long copy. */
  add(text: string, stride = 1): this {
    const pieces = piecesOf(text);
    const passages = pieces.length < this.length ? [] : passagesOf(pieces, this.length);
    for (let at = 0; at < passages.length; at += stride) this.known.add(passages[at]);
    return this;
  }

  hashes(): Int32Array {
    return this.known.hashes();
  }

  /** The text without its copied lines. A blank line goes with the line before it. */
  removeFrom(text: string): string {
    if (this.known.size === 0) return text;
    const lines = linesOf(text);
    const pieces = lines.map(piecesOf);
    const passages = passagesOf(pieces.flat(), this.length);
    let [at, copiedUntil, isKept] = [0, 0, true];
    const keeps = ({ length }: number[]): boolean => {
      let copied = 0;
      for (const end = at + length; at < end; at++) {
        if (at < passages.length && this.known.find(passages[at]) >= 0) copiedUntil = at + this.length;
        if (at < copiedUntil) copied++;
      }
      return length === 0 ? isKept : (isKept = copied < COPIED_SHARE * length);
    };
    return lines.filter((_, line) => keeps(pieces[line])).join('');
  }
}
