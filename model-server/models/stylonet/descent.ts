import type { Random } from '../../../core/random.ts';
import { VIEWS } from '../../features/grams.ts';
import type { Part, Sample } from '../architecture.ts';
import type { Settings } from '../settings.ts';
import { softmax } from '../softmax.ts';
import { addRow, type Bag } from './bag.ts';
import type { Lesson, Start } from './layout.ts';

/** A step samples no more than about this many of a large file's features. */
const MOST_FEATURES = 2000;
/** A row with more weights than this is sampled less often in proportion: it costs most, and says least. */
const WIDE_ROW = 24;
/** So is a row whose importance is below this share of what a token has that one file alone uses. */
const MINOR_ROW = 0.65;
/** Both of those save time at the price of noise. That costs accuracy in a corpus of more files than this, so it samples more. */
const SMALL_CORPUS = 3000;
/** A file that is this nearly certain, margin and all, changes no weights. */
const NEGLIGIBLE_LOSS = 0.02;
/** An attack may change each feature's value by this share, and takes so many steps. */
const ATTACK = { radius: 0.5, steps: 3 };

/** A file that teaches nothing sits out its next 1, 3, 7… turns, which leaves the time to the hard ones. */
interface Turn {
  lesson: Lesson;
  rest: number;
  interval: number;
}

/** The features that dropout has left of a file, and how wrong each author's score is on them. */
interface Term {
  rows: Int32Array;
  values: Float32Array;
  count: number;
  errors: Float64Array;
}

/** The network's one layer has a node for each row, in the order of their hashes. */
export function placeInLayer(hash: number): number {
  return (hash >>> 0) / 2 ** 32;
}

/** Stochastic gradient descent on the cross-entropy, touching only the rows that it samples. */
export class Descent {
  readonly bag: Bag;
  private readonly chances: Float32Array;
  private readonly terms: Term[] = [];
  private readonly turns = new Map<Sample, Turn>();
  private readonly start: Start;
  private readonly settings: Settings;
  private readonly random: Random;

  constructor(start: Start, settings: Settings, random: Random) {
    this.start = start;
    this.settings = settings;
    this.random = random;
    const { rowStarts, importance, unfamiliar } = (this.bag = start.bag);
    const care = Math.max(1, start.files / SMALL_CORPUS) ** 0.85;
    const [wide, minor] = [care * WIDE_ROW, (MINOR_ROW * unfamiliar[VIEWS.tokens]) / care];
    this.chances = importance.map(
      (value, row) => Math.min(1, wide / (rowStarts[row + 1] - rowStarts[row])) * Math.min(1, value / minor),
    );
  }

  step(parts: readonly Part[], rate: number): number {
    let [taken, loss] = [0, 0];
    for (const { samples, width, isAttacked } of parts) {
      for (const sample of samples) {
        const turn = this.turnOf(sample);
        if (turn.rest-- > 0) continue;
        const term = this.sample(turn.lesson, width, taken);
        if (isAttacked) this.attack(term, sample.author);
        const miss = this.measure(term, sample.author);
        const teaches = !(miss < NEGLIGIBLE_LOSS);
        turn.interval = teaches ? 1 : 2 * turn.interval;
        turn.rest = turn.interval - 1;
        taken += Number(teaches);
        loss += miss;
      }
    }
    for (let at = 0; at < taken; at++) this.update(this.terms[at], rate);
    return loss;
  }

  private turnOf(sample: Sample): Turn {
    let turn = this.turns.get(sample);
    if (!turn) this.turns.set(sample, (turn = { lesson: this.start.lessonOf(sample), rest: 0, interval: 1 }));
    return turn;
  }

  /** The probability that goes to the wrong authors. */
  private measure({ rows, values, count, errors }: Term, author: number): number {
    errors.fill(0);
    for (let at = 0; at < count; at++) addRow(this.bag, rows[at], values[at], errors);
    errors[author] -= this.settings.margin;
    softmax(errors)[author] -= 1;
    return -errors[author];
  }

  private update({ rows, values, count, errors }: Term, rate: number): void {
    const { rowStarts, columns, weights } = this.bag;
    for (let at = 0; at < count; at++) {
      const change = rate * values[at];
      const end = rowStarts[rows[at] + 1];
      for (let weight = rowStarts[rows[at]]; weight < end; weight++)
        weights[weight] -= change * errors[columns[weight]];
    }
  }

  private attack(term: Term, author: number): void {
    const { rowStarts, columns, weights } = this.bag;
    const { rows, values, count, errors } = term;
    const clean = values.slice(0, count);
    for (let step = 0; step < ATTACK.steps; step++) {
      this.measure(term, author);
      for (let at = 0; at < count; at++) {
        let slope = 0;
        for (let weight = rowStarts[rows[at]]; weight < rowStarts[rows[at] + 1]; weight++)
          slope += weights[weight] * errors[columns[weight]];
        const radius = ATTACK.radius * clean[at];
        values[at] = Math.min(
          Math.max(values[at] + (Math.sign(slope) * radius) / 2, clean[at] - radius),
          clean[at] + radius,
        );
      }
    }
  }

  /** Dropout. A kept feature is scaled up by the odds against it, so the expected input is the whole file. */
  private sample({ rows: all, scale }: Lesson, width: number, slot: number): Term {
    const { chances } = this;
    const { importance, hashes, authors } = this.bag;
    const term = (this.terms[slot] ??= {
      rows: new Int32Array(importance.length + 1),
      values: new Float32Array(importance.length),
      count: 0,
      errors: new Float64Array(authors),
    });
    const { rows, values } = term;
    const keep = Math.min(1 - this.settings.dropout, MOST_FEATURES / all.length);
    // An inline generator, and no branch to mispredict: this loop draws more numbers than all the rest of training.
    let state = (this.random() * 2 ** 32) | 0;
    let count = 0;
    for (let at = 0; at < all.length; at++) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      rows[count] = all[at];
      count += ((state >>> 8) - ((keep * 2 ** 24 * chances[all[at]]) | 0)) >>> 31;
    }
    term.count = 0;
    for (let at = 0; at < count; at++) {
      const row = rows[at];
      if (width < 1 && placeInLayer(hashes[row]) >= width) continue;
      rows[term.count] = row;
      values[term.count++] = (scale * importance[row]) / (keep * chances[row]);
    }
    return term;
  }
}
