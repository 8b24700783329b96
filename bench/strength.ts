/** How often guided hiding misleads plain `stylonet`, and attributors that it never asked. */

import { Command, Option } from 'commander';
import { mean } from 'd3-array';
import { wholeNumber } from '../cli/options.ts';
import { prepareParser } from '../core/syntax/parser.ts';
import type { LabelledSource } from '../model-server/corpus/corpus.ts';
import type { Entry } from '../model-server/corpus/manifest.ts';
import { firstCandidate } from '../model-server/evaluation/attacks.ts';
import { hideFromModel } from '../model-server/hiding.ts';
import { trainOn } from '../model-server/training/train.ts';
import { FOLDED_CORPORA, foldsOf, labelledSources, type Fold, type FoldedCorpus } from './corpora.ts';
import { percent } from './outcomes.ts';
import { peerGuesses } from './peer.ts';
import { runIfStarted } from './rewriting/options.ts';

const LEAST_HIDDEN = { 'gcj-cpp-raw': 0.99, other: 0.95 };
const LEAST_PEER_MISLED = 0.8;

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

const rateOf = (outcomes: readonly boolean[]): number => mean(outcomes, Number) ?? NaN;
const filesOf = (entries: readonly Entry[]): LabelledSource[] =>
  labelledSources(entries).map((file) => ({ ...file, wholeProgram: true }));

/** What attributors that `guided` never asked make of its files: the peer, and a model that has learnt from such files. */
async function transfer(folds: readonly Fold[], attacked: readonly Attacked[]): Promise<Record<string, number>> {
  const [misled, recovered]: boolean[][] = [[], []];
  const hidden = ({ file, text }: Attacked): LabelledSource => ({ ...file, text });
  for (const { training, test } of folds) {
    const isTested = ({ file }: Attacked): boolean => test.some(({ path }) => path === file.path);
    const tested = attacked.filter(isTested);
    const guesses = await peerGuesses(
      labelledSources(training),
      tested.flatMap(({ file, text }) => [file.text, text]),
    );
    tested.forEach(
      ({ file }, at) => guesses[2 * at] === file.author && misled.push(guesses[2 * at + 1] !== file.author),
    );
    const examples = [...filesOf(training), ...attacked.filter((one) => !isTested(one)).map(hidden)];
    const retrained = await trainOn(examples, { settings: { harden: 'none', profileCharacters: 0 } });
    recovered.push(...tested.map((one) => firstCandidate(retrained, hidden(one)) === one.file.author));
  }
  return { 'peer misled %': percent(rateOf(misled)), 'retrained model right %': percent(rateOf(recovered)) };
}

export async function run({ corpus: chosen, folds: foldCount }: Options = {}): Promise<boolean> {
  await prepareParser();
  const guided: Record<string, object> = {};
  let areAllMet = true;
  for (const corpus of chosen ? [chosen] : FOLDED_CORPORA) {
    const folds = foldsOf(corpus).slice(0, foldCount);
    const attacked: Attacked[] = [];
    for (const { training, test } of folds) {
      const [model, files] = [await trainOn(filesOf(training), { settings: { harden: 'none' } }), filesOf(test)];
      for (const file of files) {
        const { before, isHidden, text } = await hideFromModel(model, file, { author: file.author });
        attacked.push({ file, wasRight: before.candidates[0].author === file.author, isHidden, text });
      }
    }
    const counted = attacked.filter(({ wasRight }) => wasRight).map(({ isHidden }) => isHidden);
    const isRaw = corpus === 'gcj-cpp-raw';
    const transferred = isRaw ? await transfer(folds, attacked) : {};
    const met =
      rateOf(counted) >= LEAST_HIDDEN[isRaw ? corpus : 'other'] &&
      (!isRaw || transferred['peer misled %'] >= 100 * LEAST_PEER_MISLED);
    areAllMet &&= met;
    guided[corpus] = { files: counted.length, 'hidden %': percent(rateOf(counted)), ...transferred, met };
  }
  console.log('Guided hiding, on every file that the model attributed correctly');
  console.table(guided);
  return areAllMet;
}

const command = new Command()
  .addOption(new Option('--corpus <name>', 'one corpus only').choices(FOLDED_CORPORA))
  .option('--folds <n>', 'only the first so many folds', wholeNumber(1));
runIfStarted(import.meta, command, run);
