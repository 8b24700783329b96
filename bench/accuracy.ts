/** Cross-validates the built `ropgen train` beside the ridge peer: accuracy, wall-clock time and memory. */
import { max, median, sum } from 'd3-array';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry } from '../model-server/corpus/manifest';
import { accuracyOf, type Outcome } from '../model-server/evaluation/metrics';
import { loadModel } from '../model-server/models/model-file';
import { CACHE, foldsOf, PAPER_CORPORA, ROOT, type Fold, type FoldedCorpus } from './corpora';
import { figuresOf, outcomesOf, percent } from './outcomes';
import { peerOnFold } from './peer';

const LEAST_ACCURACY = { 'gcj-cpp': 0.985, 'github-c': 0.93, 'gcj-java': 0.995, 'github-java': 0.95 };
const MOST_MEGABYTES = 1000;

const PRINT_PEAK_MEMORY = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(process.resourceUsage().maxRSS));`;

interface Cost {
  seconds: number;
  megabytes: number;
}

interface FoldResult {
  outcomes: Outcome[];
  training: Cost;
  coldPrediction: Cost;
  modelBytes: number;
  peer: { right: number; seconds: number };
}

function ropgen(folder: string, args: string[]): Cost {
  const start = performance.now();
  const command = ['--import', PRINT_PEAK_MEMORY, join(folder, 'cli.js'), ...args];
  const output = execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' });
  const kibibytes = Number(output.trim().split('\n').at(-1));
  return { seconds: (performance.now() - start) / 1000, megabytes: (kibibytes * 1024) / 1e6 };
}

function manifestOf(entries: readonly Entry[]): string {
  const rows = entries.map(({ path, author, group = '' }) =>
    [path, author, group].map((cell) => `"${cell.replaceAll('"', '""')}"`),
  );
  return ['path,author,group', ...rows].join('\n');
}

async function measure(corpus: FoldedCorpus, fold: Fold, folder: string): Promise<FoldResult> {
  const [manifest, model] = [join(folder, 'training.csv'), join(folder, 'model.ropgen')];
  writeFileSync(manifest, manifestOf(fold.training));
  return {
    peer: await peerOnFold(corpus, fold.name),
    training: ropgen(folder, ['train', manifest, '--out', model]),
    coldPrediction: ropgen(folder, ['predict', fold.test[0].path, '--model', model]),
    modelBytes: statSync(model).size,
    outcomes: outcomesOf(await loadModel(model), fold.test),
  };
}

export async function run(): Promise<boolean> {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, 'accuracy-'));
  const [answers, costs]: Record<string, object>[] = [{}, {}];
  let areAllMet = true;
  try {
    execFileSync(process.execPath, ['scripts/build.mjs', folder], { cwd: ROOT });
    for (const corpus of PAPER_CORPORA) {
      const folds: FoldResult[] = [];
      for (const fold of foldsOf(corpus)) folds.push(await measure(corpus, fold, folder));
      const outcomes = folds.flatMap((fold) => fold.outcomes);
      const usual = (figure: (fold: FoldResult) => number): number => Number(median(folds, figure)?.toFixed(2));
      const [seconds, peerSeconds] = [usual(({ training }) => training.seconds), usual(({ peer }) => peer.seconds)];
      const megabytes = Math.round(max(folds, ({ training }) => training.megabytes) as number);
      const isAccurate = accuracyOf(outcomes) >= LEAST_ACCURACY[corpus];
      const isCheap = seconds <= peerSeconds && megabytes < MOST_MEGABYTES;
      areAllMet &&= isAccurate && isCheap;
      answers[corpus] = {
        ...figuresOf(outcomes),
        'peer %': percent(sum(folds, ({ peer }) => peer.right) / outcomes.length),
        'target %': percent(LEAST_ACCURACY[corpus]),
        met: isAccurate,
      };
      costs[corpus] = {
        'train s': seconds,
        'peer s': peerSeconds,
        'peak MB': megabytes,
        'model MB': usual(({ modelBytes }) => modelBytes / 1e6),
        'cold predict s': usual(({ coldPrediction }) => coldPrediction.seconds),
        met: isCheap,
      };
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  console.log('Attribution, over all folds');
  console.table(answers);
  console.log('The median fold, from files on disk to a saved model');
  console.table(costs);
  return areAllMet;
}
