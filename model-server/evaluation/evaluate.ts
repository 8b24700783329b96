/** Cross-validates a network and a hardening under attacks. Each finished step is kept, so a run can resume. */

import { mean, range, rollup } from 'd3-array';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { analyse } from '../../core/semantics/program.ts';
import { styleOf } from '../../core/style/measure.ts';
import { profileFrom, type Profile } from '../../core/style/profile.ts';
import { prepareParser } from '../../core/syntax/parser.ts';
import { writeWhole } from '../../files/atomic.ts';
import manifest from '../../package.json' with { type: 'json' };
import { readCorpus, type LabelledSource } from '../corpus/corpus.ts';
import { leftOutOf, type LeftOut } from '../corpus/omissions.ts';
import { asAttacked } from '../hardening/augment.ts';
import type { Model } from '../models/model.ts';
import { loadModel, saveModel } from '../models/model-file.ts';
import { settingsWith } from '../models/settings.ts';
import { trainOn, type TrainingOptions } from '../training/train.ts';
import { runAttack, type Attack, type AttackOptions } from './attacks.ts';
import { foldsOf } from './folds.ts';

const TARGETS = 20;
const FILES_PER_TARGET = 2;

export interface Evaluation extends TrainingOptions, Omit<AttackOptions, 'targets'> {
  source: string;
  encoding?: string;
  attacks: readonly Attack[];
  /** A folder per target author, with files that are in no fold. */
  profiles?: string;
  folds?: readonly string[];
  /** Where to keep models and results for good. Otherwise they stay in the user's cache until the run is done. */
  keepIn?: string;
}

export interface Evaluated {
  arch: string;
  harden: string;
  attack: Attack;
  files: number;
  /** Null if there was nothing to attempt. */
  rate: number | null;
  /** Who was never tested. */
  leftOut: LeftOut[];
}

async function targetsIn(folder: string, encoding?: string): Promise<Map<string, Profile>> {
  const profileOfFiles = (own: LabelledSource[]): Profile =>
    profileFrom(own.slice(0, FILES_PER_TARGET).map((file) => [file.language, styleOf(analyse(asAttacked(file)))]));
  return rollup((await readCorpus({ sources: [folder], encoding })).files, profileOfFiles, ({ author }) => author);
}

/** With no outside files, the targets are some of the authors, as the model knows them. */
function targetsAmong({ authors, profiles }: Model, seed?: number): Map<string, Profile> {
  return new Map(
    shuffled(range(authors.length), seededRandom(seed))
      .slice(0, TARGETS)
      .map((at) => [authors[at], profiles[at]]),
  );
}

const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);

export async function evaluate(evaluation: Evaluation): Promise<Evaluated[]> {
  const { source, encoding, attacks, only, most, seed, keepIn, onProgress } = evaluation;
  // Attacks need only the order of the scores, so there is nothing to calibrate.
  const settings = settingsWith({ rehearsals: 0, ...evaluation.settings });
  const corpus = await readCorpus({ sources: [source], encoding });
  const { files, tested, omitted } = foldsOf(corpus.files, seed);
  const leftOut = leftOutOf([...corpus.omitted, ...omitted], tested);
  const present = [...new Set(tested.map(({ fold }) => fold as string))].sort();
  const folds = evaluation.folds ?? present;
  const stranger = folds.find((fold) => !present.includes(fold));
  if (stranger !== undefined)
    throw new UserError(`${source} has no fold ${stranger}: choose from ${present.join(', ')}`);
  await prepareParser();
  const targets = evaluation.profiles === undefined ? undefined : await targetsIn(evaluation.profiles, encoding);
  const inputs = digestOf([
    manifest.version,
    settings,
    seed,
    files.map(({ text, author, fold }) => digestOf([text, author, fold])),
  ]);
  const progressFolder = keepIn ?? join(homedir(), '.cache', 'ropgen', digestOf([inputs, attacks, folds, only, most]));
  mkdirSync(progressFolder, { recursive: true });

  const outcomes = new Map(attacks.map((attack) => [attack, [] as boolean[]]));
  for (const [index, fold] of folds.entries()) {
    const report = (stage: number, fraction: number, message: string): void =>
      onProgress?.((index + (stage + fraction) / (attacks.length + 1)) / folds.length, `fold ${fold}: ${message}`);
    const modelPath = join(progressFolder, `fold-${present.indexOf(fold)}-${inputs}.ropgen`);
    let model: Model | undefined;
    for (const [stage, attack] of [...outcomes.keys()].entries()) {
      const resultPath = join(
        progressFolder,
        `${digestOf([inputs, fold, attack, only, most, targets && [...targets]])}.json`,
      );
      if (!existsSync(resultPath)) {
        if (!existsSync(modelPath)) {
          const options = {
            ...evaluation,
            settings,
            onProgress: (fraction: number, message: string) => report(0, fraction, message),
          };
          saveModel(
            await trainOn(
              files.filter((file) => file.fold !== fold),
              options,
            ),
            modelPath,
          );
        }
        model ??= await loadModel(modelPath);
        const options = { targets: targets ?? targetsAmong(model, seed), only, most, seed };
        const result = await runAttack(
          attack,
          model,
          tested.filter((file) => file.fold === fold),
          options,
          (fraction) => report(stage + 1, fraction, attack),
        );
        writeWhole(resultPath, JSON.stringify(result));
      }
      outcomes.get(attack)?.push(...(JSON.parse(readFileSync(resultPath, 'utf8')) as boolean[]));
    }
  }
  if (keepIn === undefined) rmSync(progressFolder, { recursive: true, force: true });
  const { arch, harden } = settings;
  return [...outcomes].map(([attack, results]) => ({
    arch,
    harden,
    attack,
    files: results.length,
    rate: mean(results, Number) ?? null,
    leftOut,
  }));
}
