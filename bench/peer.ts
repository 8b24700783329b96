/** The kernel ridge peer. It needs a Python with scikit-learn: `python3`, or the one that `PYTHON` names. */
import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { UserError } from '../core/errors.ts';
import type { LabelledSource } from '../model-server/corpus/corpus.ts';
import { manifestPath, ROOT, SHARED, type FoldedCorpus } from './corpora.ts';

export const PYTHON = process.env.PYTHON ?? 'python3';
const PEERS = join(SHARED, 'peers');

let hasScikit: boolean | undefined;

async function python(args: string[], input = ''): Promise<{ output: string; seconds: number }> {
  hasScikit ??= spawnSync(PYTHON, ['-c', 'import sklearn']).status === 0;
  if (!hasScikit)
    throw new UserError(`the peer needs scikit-learn, which ${PYTHON} lacks: set PYTHON to one that has it`);
  const start = performance.now();
  const running = promisify(execFile)(PYTHON, ['-B', ...args], { maxBuffer: Infinity });
  running.child.stdin?.end(input);
  return { output: (await running).stdout, seconds: (performance.now() - start) / 1000 };
}

/** Trains the peer and names an author for each text. Training takes seconds, so ask about all the texts at once. */
export async function peerGuesses(training: readonly LabelledSource[], texts: readonly string[]): Promise<string[]> {
  // As Python would read them from files.
  const asRead = (text: string): string => text.replace(/\r\n?/g, '\n');
  const request = {
    training: training.map(({ text }) => asRead(text)),
    authors: training.map(({ author }) => author),
    texts: texts.map(asRead),
  };
  const { output } = await python([join(ROOT, 'bench/peer.py'), PEERS], JSON.stringify(request));
  return JSON.parse(output) as string[];
}

/** The wall-clock seconds that the peer's own command takes on one fold. */
export async function peerOnFold(corpus: FoldedCorpus, fold: string): Promise<number> {
  return (await python([join(PEERS, 'sklearn_peer.py'), 'ridge', manifestPath(corpus), '--fold', fold])).seconds;
}
