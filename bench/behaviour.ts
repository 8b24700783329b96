import { Option } from 'commander';
import pLimit from 'p-limit';
import { DEFAULT_SEED, seededRandom, shuffled } from '../core/random.ts';
import { prepareParser } from '../core/syntax/parser.ts';
import type { CorpusName } from './corpora.ts';
import { CONCURRENCY } from './harness/outcome.ts';
import { checkMove } from './rewriting/check.ts';
import { attributeMoves, chosenAttributes, someExemplars, wholeFileMoves, type Move } from './rewriting/moves.ts';
import { runIfStarted, selectionCommand, type Selection } from './rewriting/options.ts';
import { compilable, isUndefined, programsOf, runnable } from './rewriting/programs.ts';
import { exemplarOf, sampleExemplars, type Exemplar, type Specimen } from './rewriting/specimen.ts';
import { loadTraps } from './rewriting/traps.ts';

type Options = Selection & { part?: 'a' | 'b' | 'c' };

interface Row {
  programs: number;
  /** Distinct texts that differ from their original. */
  rewrites: number;
  faults: number;
  /** Programs that were passed over: they do not compile, run or repeat, or their behaviour is undefined. */
  'left out': number;
}

const RUN: [CorpusName, number][] = [
  ['gcj-cpp-raw', 300],
  ['gcj-java', 100],
];
const COMPILED: [CorpusName, number][] = [
  ['github-c', Infinity],
  ['ai-soco-test', 500],
];
const MIN_REWRITES_RUN = 1000;
const SINGLE_MOVES_RUN = 2;
const CORPUS_EXEMPLARS = 40;

/** Tries all of `moves`, then `optional` ones until `count` of them have changed the text. */
async function tryMoves(row: Row, specimen: Specimen, moves: Move[], optional: Move[] = [], count = 0): Promise<void> {
  const attempts = [];
  for (const move of moves) attempts.push(await checkMove(specimen, move));
  for (const move of optional) {
    if (attempts.length === moves.length + count) break;
    const attempt = await checkMove(specimen, move);
    if (attempt.fault || attempt.text !== specimen.text) attempts.push(attempt);
  }
  const faults = attempts.flatMap(({ fault }) => fault ?? []);
  const areAllOfRunning = faults.length > 0 && faults.every((fault) => !/does not compile|it throws/.test(fault));
  if (areAllOfRunning && (await isUndefined(specimen))) {
    console.log(`left out ${specimen.title}: the original has undefined behaviour on this input`);
    row['left out']++;
    return;
  }
  for (const fault of faults) console.log(`FAULT ${fault}`);
  row.programs++;
  row.rewrites += new Set([specimen.text, ...attempts.map(({ text }) => text)]).size - 1;
  row.faults += faults.length;
}

const emptyRow = (): Row => ({ programs: 0, rewrites: 0, faults: 0, 'left out': 0 });

async function tryTraps({ only, seed = DEFAULT_SEED }: Options): Promise<Row> {
  const [row, traps] = [emptyRow(), loadTraps()];
  const pools = [traps.map(exemplarOf), sampleExemplars()];
  const tryTrap = (trap: Specimen, index: number): Promise<void> => {
    const random = seededRandom(seed + index);
    const exemplars = pools.flatMap((pool) => someExemplars(pool, trap.language, 2, random));
    const attributes = chosenAttributes(trap.language, only);
    const singles = attributes.flatMap((attribute) => attributeMoves(attribute, exemplars, seed));
    return tryMoves(row, trap, [...singles, ...wholeFileMoves(attributes, exemplars.slice(1, 3), seed)]);
  };
  await pLimit(CONCURRENCY).map(traps, tryTrap);
  return row;
}

function corpusExemplars(corpus: CorpusName, seed: number): Exemplar[] {
  const exemplars: Exemplar[] = [];
  for (const program of programsOf(corpus, seed + 1))
    if (exemplars.push(exemplarOf(program)) === CORPUS_EXEMPLARS) break;
  return exemplars;
}

async function tryCorpus(corpus: CorpusName, count: number, runs: boolean, options: Options): Promise<Row> {
  const { only, seed = DEFAULT_SEED } = options;
  const [row, pool, programs] = [emptyRow(), corpusExemplars(corpus, seed), programsOf(corpus, seed)];
  let drawn = 0;
  const tryProgram = async (program: Specimen): Promise<void> => {
    const random = seededRandom(seed + drawn++);
    const specimen = await (runs ? runnable : compilable)(program);
    if (!specimen) return void row['left out']++;
    const exemplars = someExemplars(pool, specimen.language, 1, random);
    const attributes = chosenAttributes(specimen.language, only);
    const whole = wholeFileMoves(attributes, exemplars, seed);
    const singles = attributes.flatMap((attribute) => attributeMoves(attribute, exemplars, seed));
    if (only) return tryMoves(row, specimen, [...singles, ...whole]);
    return tryMoves(row, specimen, whole, shuffled(singles, random), runs ? SINGLE_MOVES_RUN : 0);
  };
  // Draws only as many as may still be needed, so that the sample does not depend on which finishes first.
  for (let isExhausted = false; !isExhausted && row.programs < count;) {
    const batch: Specimen[] = [];
    while (!isExhausted && batch.length < count - row.programs) {
      const next = programs.next();
      if (next.done) isExhausted = true;
      else batch.push(next.value);
    }
    await pLimit(CONCURRENCY).map(batch, tryProgram);
  }
  return row;
}

/** No rewrite may change what a program does: (a) the traps, (b) Code Jam programs, run, (c) others, compiled. */
export async function run(options: Options = {}): Promise<boolean> {
  await prepareParser();
  const { part, sample, only } = options;
  const rows: Record<string, Row> = {};
  let rewritesRun = 0;
  if (!part || part === 'a') rows['(a) traps, run'] = await tryTraps(options);
  for (const [corpus, count] of !part || part === 'b' ? RUN : []) {
    rewritesRun += (rows[`(b) ${corpus}, run`] = await tryCorpus(corpus, sample ?? count, true, options)).rewrites;
  }
  for (const [corpus, count] of !part || part === 'c' ? COMPILED : []) {
    rows[`(c) ${corpus}, compiled`] = await tryCorpus(corpus, sample ?? count, false, options);
  }
  console.table(rows);
  const isEnough = Boolean(part || sample || only) || rewritesRun >= MIN_REWRITES_RUN;
  const isMet = isEnough && Object.values(rows).every(({ faults }) => faults === 0);
  console.log(`Behaviour (no fault; ${MIN_REWRITES_RUN} rewrites in a whole run of b): ${isMet ? 'met' : 'MISSED'}`);
  return isMet;
}

const part = new Option('--part <part>', 'one part only').choices(['a', 'b', 'c']);
runIfStarted(import.meta, selectionCommand().addOption(part), run);
