/** Times `ropgen predict` from a cold start beside Node's own, and on a folder beside parsing that folder. */
import { median, sort } from 'd3-array';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { prepareParser, releaseTrees } from '../core/syntax/parser.ts';
import { readInputs } from '../files/inputs.ts';
import { sourcesAt } from '../files/sources.ts';
import { builtFolder, ropgen } from './built.ts';
import { corpusFolder } from './corpora.ts';
import { parse, millisecondsOf } from './timing.ts';

const MOST = { starts: 8, parses: 2.5 };
const COLD_RUNS = 21;

async function coldStart(args: string[]): Promise<number> {
  const times: number[] = [];
  // With no variables, since some make Node start slower, which would flatter the ratio.
  while (times.length < COLD_RUNS)
    times.push(await millisecondsOf(() => execFileSync(process.execPath, args, { env: {} })));
  return median(times) as number;
}

async function parseAll(folder: string): Promise<void> {
  for (const source of readInputs([folder])) await releaseTrees().then(() => parse(source));
}

export async function run(): Promise<boolean> {
  await prepareParser();
  const [cli, model] = ['cli.js', 'prediction.ropgen'].map((name) => join(builtFolder(), name));
  ropgen('train', corpusFolder('gcj-cpp-raw'), '--out', model);
  const table: Record<string, { ms: number; beside: number; ratio: number; met: boolean }> = {};
  const record = (name: string, ms: number, beside: number, most: number): void => {
    const ratio = Number((ms / beside).toFixed(2));
    table[name] = { ms: Math.round(ms), beside: Math.round(beside), ratio, met: ratio <= most };
  };
  const bySize = sort(sourcesAt(corpusFolder('ai-soco-test')), (path) => statSync(path).size);
  for (const share of [0.5, 0.99]) {
    const file = bySize[Math.floor(share * bySize.length)];
    const cold = await coldStart([cli, 'predict', file, '--model', model]);
    record(`${statSync(file).size} bytes, beside node -e 0`, cold, await coldStart(['-e', '0']), MOST.starts);
  }
  for (const corpus of ['github-c', 'ai-soco-test', 'ai-soco-train'] as const) {
    const folder = corpusFolder(corpus);
    const { seconds, rows, megabytes } = ropgen('predict', folder, '--model', model);
    const name = `${rows.length} files in ${megabytes} MB, beside parsing`;
    record(name, 1000 * seconds, await millisecondsOf(() => parseAll(folder)), MOST.parses);
  }
  console.table(table);
  return Object.values(table).every(({ met }) => met);
}
