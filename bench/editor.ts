import { Command } from 'commander';
import { median, sort } from 'd3-array';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { prepareParser } from '../core/syntax/parser.ts';
import { sourcesAt } from '../files/sources.ts';
import { inTemporaryFolder } from '../files/verify/folders.ts';
import { corpusFolder, ROOT } from './corpora.ts';
import { Editor } from './editor/client.ts';
import { measure, measurePrediction, measureWhileTraining, memoryOverEdits, type Readings } from './editor/measure.ts';
import { runIfStarted } from './rewriting/options.ts';

const CLANGD = ['clangd', '--background-index=false', '--log=error'];
/** The model comes out as large as the default one, much sooner. */
const FEW_COPIES = { copiedCharacters: 2e5 };
const FILES_PER_SIZE = 3;
const [ROUNDS, EDITS_PER_ROUND] = [5, 1000];

type Medians = Required<Readings>;
type Target = [wording: string, isMet: (ours: Medians, peer: Medians) => boolean];

const ROWS: [keyof Readings, title: string, Target?][] = [
  ['start', 'Server start, ms'],
  ['first', 'Then first diagnostics, ms', ['4 times sooner', (ours, peer) => 4 * ours.first <= peer.first]],
  ['keystroke', 'After a keystroke, ms', ['4 times sooner', (ours, peer) => 4 * ours.keystroke <= peer.keystroke]],
  [
    'busyKeystroke',
    'The same while training, ms',
    ['at most 25% more', (ours) => ours.busyKeystroke <= 1.25 * ours.keystroke],
  ],
  ['actions', 'All code actions at a loop, ms'],
  ['parse', 'One parse, ms'],
  ['prediction', 'Warm prediction, ms', ['at most 5 parses', (ours) => ours.prediction <= 5 * ours.parse]],
  ['megabytes', 'Memory of all processes, MB', ['under 300', (ours) => ours.megabytes < 300]],
];

function textsNearest(lines: number, folder: string): string[] {
  const longEnough = sourcesAt(folder).filter((path) => statSync(path).size > 15 * lines);
  const texts = longEnough.map((path) => readFileSync(path, 'utf8'));
  return sort(texts, (text) => Math.abs(text.split('\n').length - lines)).slice(0, FILES_PER_SIZE);
}

function mediansOf(all: Readings[]): Medians {
  return Object.fromEntries(ROWS.map(([name]) => [name, median(all, (readings) => readings[name])])) as Medians;
}

function printRow(cells: unknown[], target = '', isMet = true): boolean {
  console.log(`| ${[...cells, isMet ? target : `${target} MISSED`].join(' | ')} |`);
  return isMet;
}

async function compare(folder: string, defaultModel: string, lines: number, texts: string[]): Promise<boolean> {
  const more = async (editor: Editor, uri: string): Promise<Readings> => ({
    ...(await measurePrediction(editor, uri)),
    ...(await measureWhileTraining(editor, uri, corpusFolder('ai-soco-train'), join(folder, 'cancelled.ropgen'))),
  });
  const readings: [Readings[], Readings[]] = [[], []];
  for (const text of texts) {
    readings[0].push(await measure(() => Editor.start(folder, { defaultModel }), text, more));
    readings[1].push(await measure(() => Editor.start(folder, {}, CLANGD), text));
  }
  const [ours, peer] = readings.map(mediansOf);
  return ROWS.map(([name, title, target]) =>
    printRow([lines, title, ours[name].toFixed(1), peer[name]?.toFixed(1)], target?.[0], target?.[1](ours, peer)),
  ).every(Boolean);
}

/** The built language server beside clangd, on real C++ files, with a 204-author model. Figures are medians. */
export async function run(): Promise<boolean> {
  if (spawnSync(CLANGD[0], ['--version']).status !== 0) throw new Error('The editor benchmark needs clangd on PATH');
  execFileSync(process.execPath, ['scripts/build.ts'], { cwd: ROOT });
  await prepareParser();
  const corpus = corpusFolder('gcj-cpp-raw');
  return inTemporaryFolder(async (folder) => {
    const defaultModel = join(folder, 'model.ropgen');
    const trainer = await Editor.start(folder);
    const trained = await trainer.execute('ropgen.server.train', {
      sources: [corpus],
      out: defaultModel,
      settings: FEW_COPIES,
    });
    await trainer.stop();
    if (trained?.level !== 'info') throw new Error(trained?.headline);

    console.log('| Lines | Measure | RoPGen | clangd | Target |\n|--:|---|--:|--:|---|');
    const typical = textsNearest(100, corpus);
    const small = await compare(folder, defaultModel, 100, typical);
    const large = await compare(folder, defaultModel, 2000, textsNearest(2000, corpusFolder('ai-soco-train')));
    const memory = await memoryOverEdits(
      await Editor.start(folder, { defaultModel }),
      typical[0],
      ROUNDS,
      EDITS_PER_ROUND,
    );
    const cells = [100, `Memory after each ${EDITS_PER_ROUND} edits, MB`, memory.map(Math.round).join(', '), ''];
    const isSteady = printRow(cells, 'the last within 10% of the first', memory[ROUNDS - 1] <= 1.1 * memory[0]);
    return small && large && isSteady;
  });
}

runIfStarted(import.meta, new Command(), run);
