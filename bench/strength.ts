/** How often imitating and hiding mislead plain `stylonet`, by the RoPGen paper's protocol (5.1, 5.2). */

import { Command, Option } from 'commander';
import { mean, rollups } from 'd3-array';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { wholeNumber } from '../cli/options';
import { analyse } from '../core/semantics/program';
import type { Source } from '../core/source';
import { STRATEGIES } from '../core/style/hide';
import { imitate } from '../core/style/imitate';
import { styleOf } from '../core/style/measure';
import { mergeStyles, type Style } from '../core/style/style';
import { prepareParser } from '../core/syntax/parser';
import { readSource, sourcesAt } from '../files/sources';
import type { LabelledSource } from '../model-server/corpus/corpus';
import type { Entry } from '../model-server/corpus/manifest';
import { hideFromModel } from '../model-server/hiding';
import type { Model } from '../model-server/models/model';
import { predict } from '../model-server/prediction';
import { trainOn } from '../model-server/training/train';
import { corpusFolder, foldsOf, labelledSources, PAPER_CORPORA, type Fold, type FoldedCorpus } from './corpora';
import { percent } from './outcomes';
import { peerGuesses } from './peer';
import { runIfStarted } from './rewriting/options';

const CORPORA: FoldedCorpus[] = ['gcj-cpp-raw', ...PAPER_CORPORA];
const LEAST_HIDDEN = { 'gcj-cpp-raw': 0.99, other: 0.95 };
const LEAST_PEER_MISLED = 0.8;
/** The other attacks are there to compare with, and run on the paper's target authors in so many folds. */
const FOLDS_COMPARED = 2;
const PROFILE_FILES = 2;

interface Options {
  corpus?: FoldedCorpus;
  folds?: number;
}

interface Attacked {
  file: LabelledSource;
  wasRight: boolean;
  isHidden: boolean;
  /** Its text after `guided`. */
  text: string;
}

const guessOf = (model: Model, source: Source): string => predict(model, source, { top: 1 }).candidates[0].author;
const rateOf = (outcomes: readonly boolean[]): number => mean(outcomes, Number) ?? NaN;
const filesOf = (entries: readonly Entry[]): LabelledSource[] =>
  labelledSources(entries).map((file) => ({ ...file, wholeProgram: true }));

/** By author, the style of files that are in no fold. */
function targetsOf(corpus: FoldedCorpus): Map<string, Style> {
  const folder = corpusFolder(corpus === 'gcj-cpp-raw' ? 'gcj-cpp-profiles' : `${corpus}-profiles`);
  const styleIn = (author: string): Style =>
    mergeStyles(
      sourcesAt(join(folder, author))
        .slice(0, PROFILE_FILES)
        .map((path) => styleOf(analyse({ ...readSource(path), wholeProgram: true }))),
    );
  return new Map(readdirSync(folder).map((author) => [author, styleIn(author)]));
}

async function compareAttacks(
  model: Model,
  files: readonly LabelledSource[],
  targets: Map<string, Style>,
): Promise<[string, boolean][]> {
  const outcomes: [string, boolean][] = [];
  for (const file of files.filter(({ author }) => targets.has(author))) {
    for (const [target, style] of targets)
      if (target !== file.author)
        outcomes.push(['imitate', guessOf(model, { ...file, text: imitate(file, style).text }) === target]);
    for (const strategy of guessOf(model, file) === file.author ? STRATEGIES : [])
      outcomes.push([strategy, (await hideFromModel(model, file, { author: file.author, strategy })).isHidden]);
  }
  return outcomes;
}

/** What attributors that `guided` never asked make of its files: the peer, and a model that has learnt from such files. */
async function transfer(folds: readonly Fold[], attacked: readonly Attacked[]): Promise<Record<string, number>> {
  const [misled, recovered]: boolean[][] = [[], []];
  const hidden = ({ file, text }: Attacked): LabelledSource => ({ ...file, text });
  for (const { training, test } of folds) {
    const isTested = ({ file }: Attacked): boolean => test.some(({ path }) => path === file.path);
    const tested = attacked.filter(isTested);
    const guesses = await peerGuesses(
      training,
      tested.flatMap(({ file, text }) => [file.text, text]),
    );
    tested.forEach(
      ({ file }, at) => guesses[2 * at] === file.author && misled.push(guesses[2 * at + 1] !== file.author),
    );
    const examples = [...filesOf(training), ...attacked.filter((one) => !isTested(one)).map(hidden)];
    const retrained = await trainOn(examples, { settings: { harden: 'none', profileCharacters: 0 } });
    recovered.push(...tested.map((one) => guessOf(retrained, hidden(one)) === one.file.author));
  }
  return { 'peer misled %': percent(rateOf(misled)), 'retrained model right %': percent(rateOf(recovered)) };
}

export async function run({ corpus: chosen, folds: foldCount }: Options = {}): Promise<boolean> {
  await prepareParser();
  const [guided, compared]: Record<string, object>[] = [{}, {}];
  let areAllMet = true;
  for (const corpus of chosen ? [chosen] : CORPORA) {
    const [folds, targets] = [foldsOf(corpus).slice(0, foldCount), targetsOf(corpus)];
    const [attacked, outcomes]: [Attacked[], [string, boolean][]] = [[], []];
    for (const [index, { training, test }] of folds.entries()) {
      const [model, files] = [await trainOn(filesOf(training), { settings: { harden: 'none' } }), filesOf(test)];
      for (const file of files) {
        const { before, isHidden, text } = await hideFromModel(model, file, { author: file.author });
        attacked.push({ file, wasRight: before.candidates[0].author === file.author, isHidden, text });
      }
      if (index < FOLDS_COMPARED) outcomes.push(...(await compareAttacks(model, files, targets)));
    }
    const counted = attacked.filter(({ wasRight }) => wasRight).map(({ isHidden }) => isHidden);
    const isRaw = corpus === 'gcj-cpp-raw';
    const transferred = isRaw ? await transfer(folds, attacked) : {};
    const met =
      rateOf(counted) >= LEAST_HIDDEN[isRaw ? corpus : 'other'] &&
      (!isRaw || transferred['peer misled %'] >= 100 * LEAST_PEER_MISLED);
    areAllMet &&= met;
    guided[corpus] = { files: counted.length, 'hidden %': percent(rateOf(counted)), ...transferred, met };
    const summary = (same: [string, boolean][]): string =>
      `${percent(rateOf(same.map(([, isSuccess]) => isSuccess)))} of ${same.length}`;
    compared[corpus] = Object.fromEntries(rollups(outcomes, summary, ([attack]) => attack));
  }
  console.log('Guided hiding, on every file that the model attributed correctly');
  console.table(guided);
  console.log(`Each attack's success in %, on the target authors' files in ${FOLDS_COMPARED} folds`);
  console.table(compared);
  return areAllMet;
}

const command = new Command()
  .addOption(new Option('--corpus <name>', 'one corpus only').choices(CORPORA))
  .option('--folds <n>', 'only the first so many folds', wholeNumber(1));
runIfStarted(import.meta.url, command, run);
