import { setTimeout as sleep } from 'node:timers/promises';
import { median, range, sum } from 'd3-array';
import { analyse } from '../../core/semantics/program.ts';
import { Tree } from '../../core/syntax/tree.ts';
import type { DocumentAuthorship } from '../../language-server/protocol.ts';
import { millisecondsOf } from '../timing.ts';
import type { Editor } from './client.ts';
import { descendantsOf, stillAlive } from './processes.ts';

const REPEATS = 10;
/** Long enough for either server to go idle, so that each keystroke is timed alone. */
const PAUSE_MS = 400;

export type Readings = Partial<
  Record<'start' | 'first' | 'keystroke' | 'actions' | 'megabytes' | 'parse' | 'prediction' | 'busyKeystroke', number>
>;

async function medianOfRepeats(work: () => unknown, pauseMs = PAUSE_MS): Promise<number | undefined> {
  const times: number[] = [];
  while (times.length < REPEATS) times.push(await sleep(pauseMs).then(() => millisecondsOf(work)));
  return median(times);
}

function keystroke(editor: Editor, uri: string): Promise<unknown> {
  editor.type(uri, editor.text(uri).lastIndexOf('}'), ';');
  return editor.diagnostics(uri);
}

function megabytesOf(editor: Editor): number {
  const processes = [...stillAlive([editor.process]), ...descendantsOf(editor.process.pid)];
  return sum(processes, ({ residentKb }) => residentKb) / 1024;
}

/** A fresh server opens the file, and is then typed at near its end. `more` measures what only RoPGen does. */
export async function measure(
  start: () => Promise<Editor>,
  text: string,
  more?: (editor: Editor, uri: string) => Promise<Readings>,
): Promise<Readings> {
  const started = performance.now();
  const editor = await start();
  const readings: Readings = { start: performance.now() - started };
  let uri = '';
  readings.first = await millisecondsOf(() => editor.diagnostics((uri = editor.open('main.cpp', text))));
  readings.keystroke = await medianOfRepeats(() => keystroke(editor, uri));
  const loop = [...text.matchAll(/^\s*(?=(for|while)\s*\()/gm)].at(-1);
  const cursor = editor.pointAt(uri, loop ? loop.index + loop[0].length : text.lastIndexOf('main'));
  readings.actions = await medianOfRepeats(() => editor.actions(uri, cursor), 0);
  readings.megabytes = megabytesOf(editor);
  Object.assign(readings, await more?.(editor, uri));
  await editor.stop();
  return readings;
}

export async function measurePrediction(editor: Editor, uri: string): Promise<Readings> {
  const { text, preprocessed } = analyse({ text: editor.text(uri), language: 'cpp' });
  const parse = await medianOfRepeats(() => new Tree(text, preprocessed.lexemes, 'cpp'), 0);
  const prediction = await medianOfRepeats(async () => {
    const { state, explanation } = await editor.request<DocumentAuthorship>('ropgen/predict', { uri });
    if (state !== 'predicted') throw new Error(explanation);
  }, 0);
  return { parse, prediction };
}

/** The corpus must take longer to train on than the keystrokes do. */
export async function measureWhileTraining(
  editor: Editor,
  uri: string,
  corpus: string,
  out: string,
): Promise<Readings> {
  const training = editor.execute('ropgen.server.train', { sources: [corpus], out });
  const { token } = await editor.next<{ token: string }>('$/progress');
  const busyKeystroke = await medianOfRepeats(() => keystroke(editor, uri));
  editor.notify('window/workDoneProgress/cancel', { token });
  const ended = await training;
  if (ended) throw new Error(`Training ended before typing did: ${ended.headline}`);
  return { busyKeystroke };
}

/** Megabytes after each of several rounds of edits, each of which is analysed. */
export async function memoryOverEdits(editor: Editor, text: string, rounds: number, edits: number): Promise<number[]> {
  const uri = editor.open('main.cpp', text);
  const megabytes: number[] = [];
  while (megabytes.length < rounds) {
    for (const edit of range(edits)) {
      editor.change(uri, { text: `${text}\nint added${edit};` });
      await editor.diagnostics(uri);
    }
    megabytes.push(megabytesOf(editor));
  }
  await editor.stop();
  return megabytes;
}
