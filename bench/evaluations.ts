/** `ropgen evaluate` on a public corpus. Models and results are kept, so benchmarks share them and resume. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Attack } from '../model-server/evaluation/attacks.ts';
import type { Evaluated } from '../model-server/evaluation/evaluate.ts';
import type { Model } from '../model-server/models/model.ts';
import { loadModel } from '../model-server/models/model-file.ts';
import type { Settings } from '../model-server/models/settings.ts';
import { builtFolder, ropgen } from './built.ts';
import { corpusFolder, manifestPath, type FoldedCorpus } from './corpora.ts';

export interface Trial {
  corpus: FoldedCorpus;
  arch?: Settings['arch'];
  harden: Settings['harden'];
  /** All of them, with calibrated models, if left out. */
  fold?: number;
  attacks: readonly Attack[];
  /** The attacks change only the paper's attributes. */
  asInPaper?: boolean;
  /** For each attack and fold. */
  attempts?: number;
}

function keptIn({ corpus, arch = 'stylonet', harden, fold }: Omit<Trial, 'attacks'>): string {
  return join(builtFolder(), `${corpus}-${arch}-${harden}-${fold ?? 'all'}`);
}

export function evaluated(trial: Trial): Evaluated[] {
  const { corpus, arch = 'stylonet', harden, fold, attacks, asInPaper, attempts = 150 } = trial;
  const profiles = corpusFolder(corpus === 'gcj-cpp-raw' ? 'gcj-cpp-profiles' : `${corpus}-profiles`);
  return ropgen<Evaluated>(
    ...['evaluate', manifestPath(corpus), '--arch', arch, '--harden', harden, '--profiles', profiles],
    ...(fold === undefined ? ['--set', 'rehearsals=24'] : ['--fold', `${fold}`]),
    ...(asInPaper ? ['--only', '1-23'] : []),
    ...['--attempts', `${attempts}`, '--keep', keptIn(trial), '--attack', ...attacks],
  ).rows;
}

/** By fold, what `ropgen train` makes of the other folds. */
export function foldModels(corpus: FoldedCorpus, harden: Trial['harden']): (() => Promise<Model>)[] {
  evaluated({ corpus, harden, attacks: ['none'] });
  const folder = keptIn({ corpus, harden });
  const names = readdirSync(folder).filter((name) => name.endsWith('.ropgen'));
  return names.sort().map((name) => () => loadModel(join(folder, name)));
}
