/** The RoPGen paper's tables, by way of `ropgen evaluate`. It resumes from .cache/attacks: delete that after a change. */

import { Command, Option } from 'commander';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { wholeNumber } from '../cli/options';
import { ATTACKS, type Attack } from '../model-server/evaluation/attacks';
import type { Evaluated } from '../model-server/evaluation/evaluate';
import { ARCHITECTURES, HARDENING_NAMES } from '../model-server/models/settings';
import { CACHE, corpusFolder, FOLDED_CORPORA, manifestPath, PAPER_CORPORA, ROOT, type FoldedCorpus } from './corpora';
import { percent } from './outcomes';
import { runIfStarted } from './rewriting/options';

/** What hardening must leave of plain `stylonet`'s rates, at most. */
const SHARE_LEFT = 0.5;

interface Options {
  corpus?: FoldedCorpus[];
  arch?: string;
  harden?: string[];
  attack?: Attack[];
  only?: string;
  attempts?: number;
}

export async function run(options: Options = {}): Promise<boolean> {
  const {
    corpus: corpora = PAPER_CORPORA,
    arch = 'stylonet',
    harden = ['none', 'ropgen'],
    only,
    attempts = 150,
  } = options;
  const { attack = ['none', 'imitate', 'hide', 'random', 'mcts'] } = options;
  const [folder, table] = [join(CACHE, 'attacks'), {} as Record<string, Record<string, number>>];
  execFileSync(process.execPath, ['scripts/build.mjs', folder], { cwd: ROOT });
  for (const corpus of corpora) {
    const profiles = corpusFolder(corpus === 'gcj-cpp-raw' ? 'gcj-cpp-profiles' : `${corpus}-profiles`);
    for (const hardening of harden) {
      const flags = [
        '--arch',
        arch,
        '--harden',
        hardening,
        '--profiles',
        profiles,
        '--fold',
        '0',
        '--attempts',
        `${attempts}`,
      ];
      const args = [
        'evaluate',
        manifestPath(corpus),
        ...flags,
        ...(only ? ['--only', only] : []),
        '--keep',
        join(folder, 'kept'),
        '--json',
        '--attack',
        ...attack,
      ];
      const output = execFileSync(process.execPath, [join(folder, 'cli.js'), ...args], {
        encoding: 'utf8',
        stdio: 'pipe',
      });
      const rows = output
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line) as Evaluated);
      table[`${corpus} ${hardening}`] = Object.fromEntries(rows.map((row) => [row.attack, percent(row.rate ?? NaN)]));
    }
  }
  console.log(
    `${arch} on fold 0: accuracy under "none", and each attack's success in at most ${attempts} attempts, in %`,
  );
  console.table(table);
  const isHalved = (corpus: string, name: string): boolean =>
    !(table[`${corpus} ropgen`]?.[name] > SHARE_LEFT * table[`${corpus} none`]?.[name]);
  return corpora.every((corpus) => isHalved(corpus, 'imitate') && isHalved(corpus, 'hide'));
}

const command = new Command()
  .addOption(new Option('--corpus <name...>').choices(FOLDED_CORPORA))
  .addOption(new Option('--arch <name>').choices(ARCHITECTURES))
  .addOption(new Option('--harden <name...>').choices(HARDENING_NAMES))
  .addOption(new Option('--attack <name...>').choices(ATTACKS))
  .option('--only <ids>', 'the attributes that attacks may change, such as 1-23')
  .option('--attempts <n>', 'for each attack', wholeNumber(1));
runIfStarted(import.meta.url, command, run);
