/** Cross-validates `stylonet`, hardened and plain: how often it is right, and whether it knows when. */
import {
  accuracyOf,
  calibrationErrorOf,
  precisionOf,
  shareOf,
  type Outcome,
} from '../model-server/evaluation/metrics.ts';
import { foldsOf, PAPER_CORPORA } from './corpora.ts';
import { foldModels } from './evaluations.ts';
import { figuresOf, outcomesOf } from './outcomes.ts';

/** The ridge peer's, on the same folds, in %. */
const LEAST_ACCURACY = { 'gcj-cpp': 99.0, 'github-c': 93.7, 'gcj-java': 99.8, 'github-java': 95.8 };
const MOST_CALIBRATION_ERROR = 0.03;
const ON_CODE_JAM = { attributed: 0.9, right: 0.99 };

export async function run(): Promise<boolean> {
  const table: Record<string, object> = {};
  let areAllMet = true;
  for (const harden of ['ropgen', 'none'] as const) {
    for (const corpus of PAPER_CORPORA) {
      const models = foldModels(corpus, harden);
      const outcomes: Outcome[] = [];
      for (const [at, { test }] of foldsOf(corpus).entries()) outcomes.push(...outcomesOf(await models[at](), test));
      const isSure =
        shareOf(outcomes, 'attributed') >= ON_CODE_JAM.attributed && precisionOf(outcomes) >= ON_CODE_JAM.right;
      const met =
        Number((100 * accuracyOf(outcomes)).toFixed(1)) >= LEAST_ACCURACY[corpus] &&
        calibrationErrorOf(outcomes) <= MOST_CALIBRATION_ERROR &&
        (isSure || !corpus.startsWith('gcj'));
      areAllMet &&= met || harden === 'none';
      table[`${corpus} ${harden}`] = { ...figuresOf(outcomes), 'peer %': LEAST_ACCURACY[corpus], met };
    }
  }
  console.table(table);
  return areAllMet;
}
