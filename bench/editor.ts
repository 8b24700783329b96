import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { median, sort, sum } from 'd3-array';
import { sourcesAt } from '../files/sources';
import { inTemporaryFolder } from '../files/verify/folders';
import type { DocumentAuthorship } from '../language-server/protocol';
import { corpusFolder } from './corpora';
import { Editor } from './editor/client';
import { descendantsOf, stillAlive } from './editor/processes';
import { runIfStarted } from './rewriting/options';

const CLANGD = ['clangd', '--background-index=false', '--log=error'];
const FILES_PER_SIZE = 3;
const KEYSTROKES = 10;
/** Long enough for either server to go idle, so that each keystroke is timed alone. */
const PAUSE_MS = 400;
const LEAST_SPEED_UP = 4;
const MOST_MEGABYTES = 300;

type Measure = 'start' | 'first' | 'keystroke' | 'actions' | 'prediction' | 'megabytes';
type Readings = Partial<Record<Measure, number>>;

const TITLES: Record<Measure, string> = {
  start: 'Server start, ms',
  first: 'First diagnostics, ms',
  keystroke: 'Diagnostics after a keystroke, ms',
  actions: 'All code actions at a loop, ms',
  prediction: 'Warm prediction, ms',
  megabytes: 'Memory of all processes, MB',
};

async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function medianOfRepeats(work: () => unknown): Promise<number | undefined> {
  const times: number[] = [];
  while (times.length < KEYSTROKES) times.push(await sleep(PAUSE_MS).then(() => timed(work)));
  return median(times);
}

function textsNearest(lines: number, folder: string): string[] {
  const longEnough = sourcesAt(folder).filter((path) => statSync(path).size > 15 * lines);
  const texts = longEnough.map((path) => readFileSync(path, 'utf8'));
  return sort(texts, (text) => Math.abs(text.split('\n').length - lines)).slice(0, FILES_PER_SIZE);
}

/** A fresh server opens the file, and is then typed at near its end. */
async function measure(start: () => Promise<Editor>, text: string, predicts: boolean): Promise<Readings> {
  const started = performance.now();
  const editor = await start();
  const readings: Readings = { start: performance.now() - started };
  let uri = '';
  readings.first = await timed(() => editor.diagnostics((uri = editor.open('main.cpp', text))));
  readings.keystroke = await medianOfRepeats(() => {
    editor.type(uri, text.lastIndexOf('}'), ' ');
    return editor.diagnostics(uri);
  });
  const loop = [...text.matchAll(/^\s*(?=(for|while)\s*\()/gm)].at(-1);
  const cursor = editor.pointAt(uri, loop ? loop.index + loop[0].length : text.lastIndexOf('main'));
  readings.actions = await medianOfRepeats(() => editor.actions(uri, cursor));
  if (predicts) {
    readings.prediction = await medianOfRepeats(async () => {
      const { state, explanation } = await editor.request<DocumentAuthorship>('ropgen/predict', { uri });
      if (state !== 'predicted') throw new Error(explanation);
    });
  }
  const processes = [...stillAlive([editor.process]), ...descendantsOf(editor.process.pid)];
  readings.megabytes = sum(processes, ({ residentKb }) => residentKb) / 1024;
  await editor.stop();
  return readings;
}

async function compare(folder: string, defaultModel: string, lines: number, texts: string[]): Promise<boolean> {
  const ours: Readings[] = [];
  const peers: Readings[] = [];
  for (const text of texts) {
    ours.push(await measure(() => Editor.start(folder, { defaultModel }), text, true));
    peers.push(await measure(() => Editor.start(folder, {}, CLANGD), text, false));
  }
  let isMet = true;
  for (const [name, title] of Object.entries(TITLES) as [Measure, string][]) {
    const [our = NaN, peer = NaN] = [ours, peers].map((all) => median(all, (readings) => readings[name]));
    const [target, holds] =
      name === 'first' || name === 'keystroke'
        ? [`${LEAST_SPEED_UP} times sooner`, our * LEAST_SPEED_UP <= peer]
        : name === 'megabytes'
          ? [`under ${MOST_MEGABYTES}`, our < MOST_MEGABYTES]
          : ['', true];
    const cells = [lines, title, our.toFixed(1), peer ? peer.toFixed(1) : '', holds ? target : `${target} MISSED`];
    console.log(`| ${cells.join(' | ')} |`);
    isMet &&= holds;
  }
  return isMet;
}

/** The built language server beside clangd, on real C++ files, with a 204-author model. Figures are medians. */
export async function run(): Promise<boolean> {
  if (spawnSync(CLANGD[0], ['--version']).status !== 0) throw new Error('The editor benchmark needs clangd on PATH');
  const corpus = corpusFolder('gcj-cpp-raw');
  return inTemporaryFolder(async (folder) => {
    const out = join(folder, 'model.ropgen');
    const trainer = await Editor.start(folder);
    const trained = await trainer.execute('ropgen.server.train', { sources: [corpus], out });
    await trainer.stop();
    if (trained?.level !== 'info') throw new Error(trained?.headline);

    console.log('| Lines | Measure | RoPGen | clangd | Target |\n|--:|---|--:|--:|---|');
    const small = await compare(folder, out, 100, textsNearest(100, corpus));
    const large = await compare(folder, out, 2000, textsNearest(2000, corpusFolder('ai-soco-train')));
    return small && large;
  });
}

runIfStarted(import.meta.url, new Command(), run);
