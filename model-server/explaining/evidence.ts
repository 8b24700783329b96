/** What counts most for an answer and against the runner-up, found by taking it away and asking again. */
import { range, sort } from 'd3-array';
import type { Source } from '../../core/source.ts';
import { isRestylable } from '../../core/style/draft.ts';
import { bestOfEach, changeBetween, type Change } from '../../core/style/effects.ts';
import { searchOn } from '../../core/style/hide.ts';
import { styleFor } from '../../core/style/profile.ts';
import { styleGoal } from '../../core/style/restyle.ts';
import type { Style } from '../../core/style/style.ts';
import { linesOf } from '../../core/syntax/lines.ts';
import { releaseTrees } from '../../core/syntax/parser.ts';
import { namesSomeone } from '../../core/verdicts.ts';
import type { Model } from '../models/model.ts';
import { indexOfAuthor, languageTo, predict, readingOf } from '../prediction.ts';

const MOST_PASSAGES = 8;
const MOST_HABITS = 6;
/** A longer file is taken away in stretches of several lines. */
const MOST_TRIALS = 150;
const CHARACTERS_TRIED = 6_000_000;
const LEAST_SHARE = 0.005;

/** Each `share` is how much of the author's lead goes without that piece. They overlap, so they don't add up to 1. */
export interface Evidence {
  author: string;
  runnerUp: string;
  /** Counted from 1, most telling first. */
  lines: { line: number; lastLine: number; text: string; share: number }[];
  /** Where the file's habit is `from`, and the runner-up's `to`. */
  habits: (Omit<Change, 'move'> & { share: number })[];
}

function tellingLines(text: string, shareLostIn: (text: string) => number): Evidence['lines'] {
  const lines = linesOf(text);
  const stretch = Math.ceil(lines.length / Math.min(MOST_TRIALS, Math.ceil(CHARACTERS_TRIED / text.length)));
  const tried = range(0, lines.length, stretch).flatMap((first) => {
    const taken = lines.slice(first, first + stretch);
    const rest = lines.toSpliced(first, stretch);
    const shown = taken.find((line) => /\w/.test(line));
    // Without one end of a comment, the rest of the file would be misread.
    const isCut = taken.join('').split('/*').length !== taken.join('').split('*/').length;
    if (!shown || isCut) return [];
    return { line: first + 1, lastLine: first + taken.length, text: shown.trim(), share: shareLostIn(rest.join('')) };
  });
  return sort(
    tried.filter(({ share }) => share > LEAST_SHARE),
    ({ share }) => -share,
  ).slice(0, MOST_PASSAGES);
}

async function tellingHabits(
  source: Source,
  theirs: Style,
  shareLostIn: (text: string) => number,
): Promise<Evidence['habits']> {
  // Nothing here is handed out, so any rewrite will do.
  const { start, attributes } = searchOn({ ...source, wholeProgram: true, unsafe: true });
  const tried = await bestOfEach(
    start,
    attributes,
    (attribute) => (theirs[attribute.id] ? [styleGoal(attribute, theirs[attribute.id])] : []),
    (changed) => releaseTrees().then(() => ({ margin: shareLostIn(changed) })),
  );
  return tried
    .filter(({ result }) => result.margin > LEAST_SHARE)
    .slice(0, MOST_HABITS)
    .map(({ goal, draft, result }) => {
      const { attribute, name, from, to } = changeBetween(start, draft, goal);
      return { attribute, name, from, to, share: result.margin };
    });
}

/** Null where the verdict names nobody. */
export async function evidenceOf(model: Model, given: Source, { withHabits = true } = {}): Promise<Evidence | null> {
  const [text, language] = [given.text, languageTo(model, given)];
  const source = { text, language };
  const prediction = predict(model, source, { top: model.authors.length });
  if (!namesSomeone(prediction)) return null;
  const [author, ...others] = prediction.candidates.map((candidate) => candidate.author);
  const runnerUp = others.find((name) => model.languages[indexOfAuthor(model, name)].includes(language)) ?? others[0];
  const [best, rival] = [author, runnerUp].map((name) => indexOfAuthor(model, name));
  const leadIn = (changed: string): number => {
    const { scores } = readingOf(model, { text: changed, language });
    return scores[best] - scores[rival];
  };
  const lead = leadIn(text);
  const shareLostIn = (changed: string): number => (lead > 0 ? 1 - leadIn(changed) / lead : 0);

  const habits =
    withHabits && isRestylable(source)
      ? await tellingHabits(source, styleFor(model.profiles[rival], language), shareLostIn)
      : [];
  return { author, runnerUp, lines: tellingLines(text, shareLostIn), habits };
}
