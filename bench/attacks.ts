/** The RoPGen paper's tables of attacks: on `stylonet`, on its ablations and baselines, and on the papers' networks. */
import { ARCHITECTURES, HARDENING_NAMES } from '../model-server/models/settings.ts';
import { PAPER_CORPORA } from './corpora.ts';
import { evaluated, type Trial } from './evaluations.ts';
import { percent } from './outcomes.ts';

type Corpus = (typeof PAPER_CORPORA)[number];
/** In %, by attack. With "26" after its name, an attack may change every attribute. */
type Rates = Record<string, number>;

/** Half of the paper's best rates. */
const GOALS: Record<Corpus, Rates> = {
  'gcj-cpp': { imitate: 1.7, hide: 7.5, mcts: 29 },
  'github-c': { imitate: 0.6, hide: 5.8, mcts: 4.5 },
  'gcj-java': { imitate: 0.3, hide: 5.4 },
  'github-java': { imitate: 0.15, hide: 2.1 },
};
const SEARCHED: Corpus[] = ['gcj-cpp', 'github-c'];
const SLOW_HARDENED: Corpus[] = ['gcj-cpp', 'gcj-java'];

function ratesOf(model: Omit<Trial, 'attacks'>, ...plans: Pick<Trial, 'attacks' | 'asInPaper' | 'attempts'>[]): Rates {
  const entries = plans.flatMap((plan) =>
    evaluated({ ...model, ...plan }).map(({ attack, rate }) => [
      plan.asInPaper ? attack : `${attack} 26`,
      percent(rate ?? NaN),
    ]),
  );
  return Object.fromEntries(entries);
}

function leaves(share: number, plain: Rates, hardened: Rates, attacks: readonly string[]): boolean {
  return attacks.every((attack) => hardened[attack] <= share * plain[attack]);
}

export async function onStylonet(): Promise<boolean> {
  const table: Record<string, Rates> = {};
  for (const corpus of PAPER_CORPORA)
    for (const harden of ['none', 'ropgen'] as const)
      table[`${corpus} ${harden}`] = ratesOf(
        { corpus, harden },
        { attacks: ['imitate', 'hide'], asInPaper: true, attempts: 60 },
        { attacks: ['imitate', 'hide'], attempts: 40 },
        { attacks: ['guided'], attempts: 5 },
        ...(SEARCHED.includes(corpus) ? [{ attacks: ['mcts'] as const, asInPaper: true, attempts: 10 }] : []),
      );
  console.table(table);
  return PAPER_CORPORA.every((corpus) => {
    const [plain, hardened] = [table[`${corpus} none`], table[`${corpus} ropgen`]];
    return (
      leaves(1, GOALS[corpus], hardened, Object.keys(GOALS[corpus])) &&
      leaves(0.5, plain, hardened, ['imitate 26', 'hide 26'])
    );
  });
}

export async function onAblations(): Promise<boolean> {
  const table: Record<string, Rates> = {};
  for (const corpus of SEARCHED)
    for (const harden of HARDENING_NAMES)
      table[`${corpus} ${harden}`] = ratesOf(
        { corpus, harden, fold: 0 },
        { attacks: ['none', 'imitate', 'hide'], asInPaper: true },
        { attacks: ['mcts'], asInPaper: true, attempts: 30 },
      );
  console.table(table);
  return SEARCHED.every((corpus) => leaves(1, table[`${corpus} none`], table[`${corpus} ropgen`], ['imitate', 'hide']));
}

export async function onPapersNetworks(): Promise<boolean> {
  const table: Record<string, Rates> = {};
  let areAllMet = true;
  for (const arch of ARCHITECTURES.filter((name) => name !== 'stylonet')) {
    for (const corpus of PAPER_CORPORA) {
      const rates = (harden: Trial['harden']): Rates =>
        (table[`${arch} ${corpus} ${harden}`] = ratesOf(
          { corpus, arch, harden, fold: 0 },
          { attacks: ['none', 'imitate', 'hide'], asInPaper: true },
        ));
      const plain = rates('none');
      if (SLOW_HARDENED.includes(corpus) && !leaves(0.99, plain, rates('ropgen'), ['imitate', 'hide']))
        areAllMet = false;
    }
  }
  console.table(table);
  return areAllMet;
}
