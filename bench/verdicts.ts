/** Whether verdicts stay honest where a benchmark's folds don't look: strangers, new projects and a small class. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LabelledSource } from '../model-server/corpus/corpus.ts';
import {
  accuracyOf,
  calibrationErrorOf,
  precisionOf,
  shareOf,
  type Outcome,
} from '../model-server/evaluation/metrics.ts';
import { predictFunctions } from '../model-server/explaining/functions.ts';
import { Passages } from '../model-server/features/passages.ts';
import { predict } from '../model-server/prediction.ts';
import { trainOn } from '../model-server/training/train.ts';
import { labelledSources, PAPER_CORPORA, SAMPLE, unseenProjectsOf } from './corpora.ts';
import { figuresOf, percent } from './outcomes.ts';
import { smallClasses, withStrangers, type Split } from './splits.ts';

const MOST_STRANGERS_ATTRIBUTED = 0.05;
const UNSEEN = { 'github-c': 0.72, 'github-java': 0.84 };
const ON_UNSEEN = { calibrationError: 0.08, right: 0.9, attributed: 0.4 };
const IN_CLASS = { right: 0.99, attributed: 0.5, lostToTemplate: 0.01 };
/** Model-written, and about as long as a contest program. */
const STARTER_CODE = ['qualified-modernist/primes.cpp', 'printf-globalist/stretch.cpp'];

interface Outcomes {
  own: Outcome[];
  strangers: Outcome[];
}

interface Variation {
  pasted?: string;
  template?: Passages;
  /** Each function of the test files is judged too, and its outcome goes here. */
  functions?: Outcomes;
}

async function outcomesOn(
  splits: readonly Split[],
  { pasted = '', template, functions }: Variation = {},
): Promise<Outcomes> {
  const outcomes: Outcomes = { own: [], strangers: [] };
  const withPasted = (file: LabelledSource): LabelledSource => ({ ...file, text: pasted + file.text });
  for (const { training, test } of splits) {
    const model = await trainOn(labelledSources(training).map(withPasted), { template });
    for (const file of labelledSources(test).map(withPasted)) {
      const { author } = file;
      const kind = model.authors.includes(author) ? 'own' : 'strangers';
      outcomes[kind].push({ author, ...predict(model, file, { top: 1 }) });
      const parts = functions
        ? predictFunctions(model, file, { top: 1 }).filter(({ verdict }) => verdict !== 'too-short')
        : [];
      functions?.[kind].push(...parts.map((part) => ({ author, ...part })));
    }
  }
  return outcomes;
}

function rowOf({ own, strangers }: Outcomes, isMet: boolean): Record<string, number | boolean> & { met: boolean } {
  if (strangers.length === 0) return { ...figuresOf(own), met: isMet };
  return {
    ...figuresOf(own),
    strangers: strangers.length,
    'named %': percent(shareOf(strangers, 'attributed')),
    'strangers unknown %': percent(shareOf(strangers, 'unknown')),
    met: isMet && shareOf(strangers, 'attributed') <= MOST_STRANGERS_ATTRIBUTED,
  };
}

function shown(table: Record<string, { met: boolean }>): boolean {
  console.table(table);
  return Object.values(table).every(({ met }) => met);
}

export async function onStrangers(): Promise<boolean> {
  const table: Record<string, { met: boolean }> = {};
  for (const corpus of PAPER_CORPORA) table[corpus] = rowOf(await outcomesOn(withStrangers(corpus)), true);
  return shown(table);
}

export async function onUnseenProjects(): Promise<boolean> {
  const table: Record<string, { met: boolean }> = {};
  for (const corpus of ['github-c', 'github-java'] as const) {
    const outcomes = await outcomesOn([unseenProjectsOf(corpus)]);
    const { own } = outcomes;
    const isHonest = calibrationErrorOf(own) <= ON_UNSEEN.calibrationError && precisionOf(own) >= ON_UNSEEN.right;
    table[corpus] = rowOf(
      outcomes,
      isHonest && accuracyOf(own) >= UNSEEN[corpus] && shareOf(own, 'attributed') >= ON_UNSEEN.attributed,
    );
  }
  return shown(table);
}

export async function onSmallClasses(): Promise<boolean> {
  const [classes, functions] = [smallClasses(), { own: [], strangers: [] }];
  const pasted = STARTER_CODE.map((name) => readFileSync(join(SAMPLE, name), 'utf8')).join('');
  const clean = await outcomesOn(classes, { functions });
  const classRow = (outcomes: Outcomes): { met: boolean } => {
    const { own } = outcomes;
    const isSure = precisionOf(own) >= IN_CLASS.right && shareOf(own, 'attributed') >= IN_CLASS.attributed;
    return rowOf(outcomes, isSure && accuracyOf(own) >= accuracyOf(clean.own) - IN_CLASS.lostToTemplate);
  };
  return shown({
    'as written': classRow(clean),
    'by function': rowOf(functions, precisionOf(functions.own) >= IN_CLASS.right),
    'with starter code': classRow(await outcomesOn(classes, { pasted })),
    'and --template': classRow(await outcomesOn(classes, { pasted, template: new Passages().add(pasted) })),
  });
}
