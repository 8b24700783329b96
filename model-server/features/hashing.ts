/** Saved models hold these hashes, so a change here needs a new format version. */
export function combine(hash: number, next: number): number {
  const mixed = Math.imul(hash ^ next, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) + 0x7f4a7c15) | 0;
}

/** FNV-1a, over UTF-16 units. */
export function hashOf(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** Numbers distinct hashes 0, 1, 2… as they come. A `Map` is several times slower, and holds only 2^24. */
export class HashIndex {
  size = 0;
  /** Pairs of a hash and its number plus one. */
  private slots: Int32Array;
  private byNumber: Int32Array;

  constructor(expected = 512) {
    this.slots = new Int32Array(4 * 2 ** Math.ceil(Math.log2(expected + 1)));
    this.byNumber = new Int32Array(this.slots.length / 4 + 1);
  }

  static of(hashes: Int32Array): HashIndex {
    const index = new HashIndex(hashes.length);
    for (let at = 0; at < hashes.length; at++) index.add(hashes[at]);
    return index;
  }

  /** The hash's number, or -1. */
  find(hash: number): number {
    return this.slots[this.slotOf(hash) + 1] - 1;
  }

  add(hash: number): number {
    const slot = this.slotOf(hash);
    if (this.slots[slot + 1] !== 0) return this.slots[slot + 1] - 1;
    this.slots[slot] = this.byNumber[this.size] = hash;
    this.slots[slot + 1] = ++this.size;
    if (this.size * 4 > this.slots.length) this.grow();
    return this.size - 1;
  }

  /** The hashes, by number. */
  hashes(): Int32Array {
    return this.byNumber.slice(0, this.size);
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = (hash >>> 2) & mask;
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    const numbered = this.byNumber;
    (this.byNumber = new Int32Array(this.slots.length / 4 + 1)).set(numbered);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const to = this.slotOf(old[from]);
      this.slots[to] = old[from];
      this.slots[to + 1] = old[from + 1];
    }
  }
}
