/** The RoPGen paper's attacks on one model (5.1, 5.2). Each gives, for every attempt, whether it succeeded. */

import { seededRandom, shuffled } from '../../core/random.ts';
import type { Source } from '../../core/source.ts';
import { firstDraftOf } from '../../core/style/draft.ts';
import { hide } from '../../core/style/hide.ts';
import { imitated } from '../../core/style/imitate.ts';
import { styleFor, whyNoStyleFor, type Profile } from '../../core/style/profile.ts';
import { releaseTrees } from '../../core/syntax/parser.ts';
import type { LabelledSource } from '../corpus/corpus.ts';
import { asAttacked } from '../hardening/augment.ts';
import type { Model } from '../models/model.ts';
import { attributorOf, predict } from '../prediction.ts';

export const ATTACKS = ['none', 'imitate', 'hide', 'random', 'mcts', 'mcts-targeted', 'guided'] as const;
export type Attack = (typeof ATTACKS)[number];

export interface AttackOptions {
  /** By author, the style that an imitator has learnt from outside the corpus. */
  targets: ReadonlyMap<string, Profile>;
  only?: readonly number[];
  /** At most this many attempts, drawn at random. */
  most?: number;
  seed?: number;
}

const STRATEGIES = {
  hide: 'paper',
  random: 'random',
  mcts: 'mcts',
  'mcts-targeted': 'mcts',
  guided: 'guided',
} as const;

interface Attempt {
  file: LabelledSource;
  target?: string;
}

function attemptsOf(
  attack: Attack,
  model: Model,
  files: readonly LabelledSource[],
  { targets }: AttackOptions,
): Attempt[] {
  if (attack === 'none') return files.map((file) => ({ file }));
  if (attack !== 'imitate' && attack !== 'mcts-targeted')
    return files.flatMap((file) => (firstCandidate(model, file) === file.author ? { file } : []));
  const known = [...targets].filter(([target]) => model.authors.includes(target));
  return files
    .filter(({ author }) => targets.has(author))
    .flatMap((file) =>
      known.flatMap(([target, profile]) =>
        target === file.author || whyNoStyleFor(profile, file.language, target) ? [] : { file, target },
      ),
    );
}

export function firstCandidate(model: Model, source: Source): string {
  return predict(model, source, { top: 1 }).candidates[0].author;
}

/** Under `none`, a success is the model's: it named the author. */
export async function runAttack(
  attack: Attack,
  model: Model,
  files: readonly LabelledSource[],
  options: AttackOptions,
  onProgress?: (fraction: number) => void,
): Promise<boolean[]> {
  const { targets, only, most, seed } = options;
  const attempts = shuffled(attemptsOf(attack, model, files, options), seededRandom(seed)).slice(
    0,
    attack === 'none' ? undefined : most,
  );
  // An attacker who aims at someone knows them only from outside.
  const profiles = model.authors.map((author, at) => targets.get(author) ?? model.profiles[at]);
  const outcomes: boolean[] = [];
  for (const { file, target } of attempts) {
    const { author, language } = file;
    let { text } = file;
    if (attack === 'imitate') {
      // An attacker also deletes the comments and unused code that a user's `imitate` keeps.
      const style = styleFor(targets.get(target as string) as Profile, language);
      ({ text } = imitated(firstDraftOf(asAttacked(file)), style, only).program);
    } else if (attack !== 'none') {
      const attributor = attributorOf(target ? { ...model, profiles } : model, language);
      ({ text } = await hide(asAttacked(file), {
        attributor,
        author,
        target,
        only,
        seed,
        strategy: STRATEGIES[attack],
      }));
    }
    const named = firstCandidate(model, { text, language });
    outcomes.push(attack === 'none' ? named === author : target ? named === target : named !== author);
    await releaseTrees();
    onProgress?.(outcomes.length / attempts.length);
  }
  return outcomes;
}
