/** What the hiding strategies share. */
import { maxIndex } from 'd3-array';
import type { Attribute } from '../../attributes/attribute.ts';
import type { Random } from '../../random.ts';
import type { Attributor } from '../attributor.ts';
import type { Draft } from '../draft.ts';
import { styleFor } from '../profile.ts';
import type { Style } from '../style.ts';

export interface Search {
  start: Draft;
  /** Those that may change. */
  attributes: readonly Attribute[];
  /** How many of them may change, if that is limited. */
  moves: number | undefined;
  random: Random;
  onProgress(fraction: number): void;
}

export interface ModelSearch extends Search {
  attributor: Attributor;
  /** Indexes into the attributor's authors. With a target, the aim is to pass for that one. */
  author: number;
  target: number | undefined;
}

export interface Judged {
  draft: Draft;
  /** In log odds. Above zero, the aim is reached: someone else comes first, or the target does. */
  margin: number;
  /** The first candidate. */
  first: number;
  /** The real author's. */
  probability: number;
  /** How many authors come before the real one. */
  rank: number;
  /** The other writers of the language, likeliest first. */
  rivals: number[];
}

/** How much text the trials of one stage may come to. */
const CHARACTERS_TRIED = 1_500_000;

/** How many trials a stage may make: long files get fewer. */
export function affordable({ start }: Search): number {
  return Math.ceil(CHARACTERS_TRIED / (start.program.text.length + 1));
}

export function othersOf({ attributor, author }: ModelSearch): number[] {
  return attributor.writers.filter((writer) => writer !== author);
}

/** The author's habits in the file's language. */
export function profileOf({ attributor, start }: ModelSearch, author: number): Style {
  return styleFor(attributor.profiles[author] ?? {}, start.program.language);
}

export function logOdds(probabilities: ArrayLike<number>, one: number, other: number): number {
  const log = (author: number): number => Math.log(Math.max(probabilities[author], Number.MIN_VALUE));
  return log(one) - log(other);
}

export async function judgeText(search: ModelSearch, text: string): Promise<Omit<Judged, 'draft'>> {
  const { attributor, author, target } = search;
  const probabilities = Array.from((await attributor.probabilities([text]))[0]);
  const lead = (one: number): number =>
    logOdds(probabilities, one, probabilities.with(one, -1).indexOf(Math.max(...probabilities.with(one, -1))));
  return {
    margin: target === undefined ? -lead(author) : lead(target),
    first: maxIndex(probabilities),
    probability: probabilities[author],
    rank: probabilities.filter((probability) => probability > probabilities[author]).length,
    rivals: othersOf(search).sort((a, b) => probabilities[b] - probabilities[a]),
  };
}

export async function judge(search: ModelSearch, draft: Draft): Promise<Judged> {
  return { draft, ...(await judgeText(search, draft.program.text)) };
}

export function better(a: Judged, b: Judged): Judged {
  return b.margin > a.margin ? b : a;
}
