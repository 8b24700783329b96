import { shuffled, type Random } from '../../core/random';
import { VIEWS } from '../features/grams';
import type { Settings } from '../models/settings';
import { softmax } from '../models/softmax';
import { addRow, type Stylonet } from '../models/stylonet';
import type { Lesson } from './layout';

/** A step samples no more than about this many of a large file's features. */
const MOST_FEATURES = 2000;
/** A row with more weights than this is sampled less often in proportion: it costs most, and says least. */
const WIDE_ROW = 24;
/** So is a row whose importance is below this share of what a token has that one file alone uses. */
const MINOR_ROW = 0.65;
/** A file that is this nearly certain, margin and all, changes no weights. */
const NEGLIGIBLE_LOSS = 0.02;

/** Stochastic gradient descent on the cross-entropy, one file a step, touching only the rows that it samples. */
class Descent {
  private readonly chances: Float32Array;
  private readonly errors: Float64Array;
  private readonly sampledRows: Int32Array;
  private readonly sampledValues: Float32Array;

  constructor(
    private readonly network: Stylonet,
    private readonly settings: Settings,
    private readonly random: Random,
  ) {
    const { rowStarts, importance, unfamiliar } = network;
    const minor = MINOR_ROW * unfamiliar[VIEWS.tokens];
    this.chances = importance.map(
      (value, row) => Math.min(1, WIDE_ROW / (rowStarts[row + 1] - rowStarts[row])) * Math.min(1, value / minor),
    );
    this.errors = new Float64Array(network.authors);
    this.sampledRows = new Int32Array(importance.length + 1);
    this.sampledValues = new Float32Array(importance.length);
  }

  /** Whether the lesson had anything left to teach. */
  step(lesson: Lesson, rate: number): boolean {
    const { network, errors, sampledRows, sampledValues } = this;
    const { rowStarts, columns, weights } = network;
    const count = this.sample(lesson);
    errors.fill(0);
    for (let at = 0; at < count; at++) addRow(network, sampledRows[at], sampledValues[at], errors);
    errors[lesson.author] -= this.settings.margin;
    softmax(errors)[lesson.author] -= 1;
    if (-errors[lesson.author] < NEGLIGIBLE_LOSS) return false;
    for (let at = 0; at < count; at++) {
      const change = rate * sampledValues[at];
      const end = rowStarts[sampledRows[at] + 1];
      for (let weight = rowStarts[sampledRows[at]]; weight < end; weight++) {
        weights[weight] -= change * errors[columns[weight]];
      }
    }
    return true;
  }

  /** Dropout. A kept feature is scaled up by the odds against it, so the expected input is the whole file. */
  private sample({ rows, scale }: Lesson): number {
    const { chances, sampledRows, sampledValues } = this;
    const { importance } = this.network;
    const keep = Math.min(1 - this.settings.dropout, MOST_FEATURES / rows.length);
    // An inline generator, and no branch to mispredict: this loop draws more numbers than all the rest of training.
    let state = (this.random() * 2 ** 32) | 0;
    let count = 0;
    for (let at = 0; at < rows.length; at++) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      sampledRows[count] = rows[at];
      count += ((state >>> 8) - ((keep * 2 ** 24 * chances[rows[at]]) | 0)) >>> 31;
    }
    for (let at = 0; at < count; at++) {
      sampledValues[at] = (scale * importance[sampledRows[at]]) / (keep * chances[sampledRows[at]]);
    }
    return count;
  }
}

/** `advance` is told of each lesson in each epoch. */
export function descend(
  network: Stylonet,
  lessons: readonly Lesson[],
  settings: Settings,
  random: Random,
  advance: () => void,
): void {
  const descent = new Descent(network, settings, random);
  // A lesson that teaches nothing sits out 1, 3, 7… epochs, which leaves the time to the hard ones.
  const turns = lessons.map((lesson) => ({ lesson, due: 0, interval: 1 }));
  const steps = settings.epochs * lessons.length;
  let taken = 0;
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    for (const turn of shuffled(turns, random)) {
      const rate = settings.learningRate * (1 - taken++ / steps);
      advance();
      if (turn.due > epoch) continue;
      turn.interval = descent.step(turn.lesson, rate) ? 1 : 2 * turn.interval;
      turn.due = epoch + turn.interval;
    }
  }
}
