/** What restyling a file costs, in parses of that file: from its text to the tree that the attributes read. */

import { Command } from 'commander';
import { max, sum } from 'd3-array';
import { pick, seededRandom } from '../core/random.ts';
import { imitate } from '../core/style/imitate.ts';
import { styleFor } from '../core/style/profile.ts';
import { prepareParser } from '../core/syntax/parser.ts';
import type { LabelledSource } from '../model-server/corpus/corpus.ts';
import { hideFromModel } from '../model-server/hiding.ts';
import { trainOn } from '../model-server/training/train.ts';
import { foldsOf, labelledSources } from './corpora.ts';
import { runIfStarted } from './rewriting/options.ts';
import { millisecondsOf, parse } from './timing.ts';

const MOST_PARSES = { imitate: 15, guided: 500, mcts: 2500 };
const WARM_UP_FILES = 100;
const PARSES_TIMED = 5;

export async function run(): Promise<boolean> {
  await prepareParser();
  const [{ training, test }] = foldsOf('gcj-cpp');
  const model = await trainOn(labelledSources(training), { settings: { harden: 'none' } });
  const random = seededRandom();
  const actions: Record<keyof typeof MOST_PARSES, (file: LabelledSource) => unknown> = {
    imitate: (file) => imitate(file, styleFor(pick(model.profiles, random), file.language)),
    guided: (file) => hideFromModel(model, file, { author: file.author }),
    mcts: (file) => hideFromModel(model, file, { author: file.author, strategy: 'mcts', moves: 3 }),
  };
  for (const file of labelledSources(training.slice(0, WARM_UP_FILES))) await actions.guided(file);

  const rows: Record<string, object> = {};
  let areAllMet = true;
  for (const [name, most] of Object.entries(MOST_PARSES)) {
    const timings = [];
    for (const file of labelledSources(test)) {
      const parsing =
        (await millisecondsOf(() => Array.from({ length: PARSES_TIMED }, () => parse(file)))) / PARSES_TIMED;
      timings.push({ parsing, spent: await millisecondsOf(() => actions[name as keyof typeof actions](file)) });
    }
    const [parsing, spent] = [sum(timings, (one) => one.parsing), sum(timings, (one) => one.spent)];
    const rounded = (value: number): number => Number(value.toFixed(1));
    areAllMet &&= spent <= most * parsing;
    rows[name] = {
      files: timings.length,
      'ms a file': rounded(spent / timings.length),
      'ms a parse': rounded(parsing / timings.length),
      parses: rounded(spent / parsing),
      'worst file': rounded(max(timings, (one) => one.spent / one.parsing) ?? NaN),
      target: most,
      met: spent <= most * parsing,
    };
  }
  console.table(rows);
  return areAllMet;
}

runIfStarted(import.meta, new Command(), run);
