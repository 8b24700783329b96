import { rollup } from 'd3-array';
import { shuffled, type Random } from '../../core/random';
import type { Settings } from '../models/settings';
import { softmax } from '../models/softmax';
import { addRow, weightIndex, type Input, type Stylonet } from '../models/stylonet';

export interface Lesson extends Input {
  author: number;
}

/** The weights start at this multiple of each author's mean input, which saves half the epochs. */
const MEAN_INPUT_GAIN = 15;
/** A step samples no more than about this many of a large file's features. */
const MOST_FEATURES = 700;
/** A row with more weights than this is sampled less often in proportion: it costs most, and says least. */
const WIDE_ROW = 24;
/** A file that is this nearly certain, margin and all, changes no weights. */
const NEGLIGIBLE_LOSS = 1e-3;

function startAtMeans(network: Stylonet, lessons: readonly Lesson[]): void {
  const { importance, weights } = network;
  const counts = rollup(
    lessons,
    ({ length }) => length,
    ({ author }) => author,
  );
  for (const { author, rows, scale } of lessons) {
    const gain = (MEAN_INPUT_GAIN * scale) / (counts.get(author) as number);
    for (let at = 0; at < rows.length; at++)
      weights[weightIndex(network, rows[at], author)] += gain * importance[rows[at]];
  }
}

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
    const { rowStarts, importance } = network;
    this.chances = importance.map((_, row) => Math.min(1, WIDE_ROW / (rowStarts[row + 1] - rowStarts[row])));
    this.errors = new Float64Array(network.authors);
    this.sampledRows = new Int32Array(importance.length);
    this.sampledValues = new Float32Array(importance.length);
  }

  step(lesson: Lesson, rate: number): void {
    const { network, errors, sampledRows, sampledValues } = this;
    const { rowStarts, columns, weights } = network;
    const count = this.sample(lesson);
    errors.fill(0);
    for (let at = 0; at < count; at++) addRow(network, sampledRows[at], sampledValues[at], errors);
    errors[lesson.author] -= this.settings.margin;
    softmax(errors)[lesson.author] -= 1;
    if (-errors[lesson.author] < NEGLIGIBLE_LOSS) return;
    for (let at = 0; at < count; at++) {
      const change = rate * sampledValues[at];
      const end = rowStarts[sampledRows[at] + 1];
      for (let weight = rowStarts[sampledRows[at]]; weight < end; weight++)
        weights[weight] -= change * errors[columns[weight]];
    }
  }

  /** Dropout. A kept feature is scaled up by the odds against it, so the expected input is the whole file. */
  private sample({ rows, scale }: Lesson): number {
    const { chances, sampledRows, sampledValues } = this;
    const { importance } = this.network;
    const keep = Math.min(1 - this.settings.dropout, MOST_FEATURES / rows.length);
    // An inline generator: this loop draws more numbers than all the rest of training.
    let state = (this.random() * 2 ** 32) | 0;
    let count = 0;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      const chance = keep * chances[row];
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      if (state >>> 8 >= chance * 2 ** 24) continue;
      sampledRows[count] = row;
      sampledValues[count++] = (scale * importance[row]) / chance;
    }
    return count;
  }
}

/** `advance` is told of each step. */
export function descend(
  network: Stylonet,
  lessons: readonly Lesson[],
  settings: Settings,
  random: Random,
  advance: () => void,
): void {
  startAtMeans(network, lessons);
  const descent = new Descent(network, settings, random);
  const steps = settings.epochs * lessons.length;
  let taken = 0;
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    for (const lesson of shuffled(lessons, random)) {
      descent.step(lesson, settings.learningRate * (1 - taken++ / steps));
      advance();
    }
  }
}
