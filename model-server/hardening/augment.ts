/** Decides which copies to make of which files, within a budget. */

import { groups, sort } from 'd3-array';
import { attributesOf } from '../../core/attributes/index.ts';
import { LANGUAGES, type Language } from '../../core/languages.ts';
import { pick, shuffled, type Random } from '../../core/random.ts';
import type { Source } from '../../core/source.ts';
import type { Attributor } from '../../core/style/attributor.ts';
import type { Move } from '../../core/style/draft.ts';
import { searchOn } from '../../core/style/hide.ts';
import { searchTree } from '../../core/style/hiding/tree-search.ts';
import type { Profile } from '../../core/style/profile.ts';
import type { Trainer } from '../models/architecture.ts';
import type { Settings } from '../models/settings.ts';
import { startWork } from '../threads/pool.ts';
import type { Example } from '../training/examples.ts';
import type { Recipe } from './copies.ts';
import { HARDENINGS, type Variety } from './hardenings.ts';

/** Restyling one longer file would cost more than it taught. */
const LONGEST_COPIED = 40_000;
/** A tree search costs about as much as this many imitations. */
const SEARCH_COST = 25;
const SEARCHES_PER_SEQUENCE = 3;

export interface Augmenting {
  examples: readonly Example[];
  profiles: readonly Profile[];
  /** By author. */
  languages: readonly (readonly Language[])[];
  settings: Settings;
  trainer: Trainer;
  random: Random;
  /** The network, trained plain, for a tree search to mislead. */
  plainAttributor(): Promise<(language: Language) => Attributor>;
  onProgress(fraction: number): void;
}

/** As in the paper, each file is taken for a whole program, and attribute 17 takes part. */
export function asAttacked({ text, language }: Source): Source {
  return { text, language, wholeProgram: true, unsafe: true };
}

/** Files, each up to `rounds` times, until `characters` are spent. Authors take turns, so each gets a like share. */
function sampled(examples: readonly Example[], rounds: number, characters: number, random: Random): Example[] {
  const fitting = examples.filter(({ source }) => source.text.length <= LONGEST_COPIED);
  const turns = [...Map.groupBy(fitting, ({ author }) => author).values()].flatMap((own) => {
    const order = shuffled(own, random);
    return Array.from({ length: rounds * own.length }, (_, turn) => ({
      example: order[turn % own.length],
      turn: turn + random(),
    }));
  });
  let room = characters;
  return sort(turns, ({ turn }) => turn).flatMap(({ example }) =>
    (room -= example.source.text.length) >= 0 ? example : [],
  );
}

/** The moves with which a tree search hid each file, for as many files as are needed. */
async function adversarialMoves(
  job: Augmenting,
  files: readonly Example[],
  needed: number,
): Promise<[Example, Move[]][]> {
  const attributorFor = await job.plainAttributor();
  const found: [Example, Move[]][] = [];
  for (const example of files) {
    if (found.length === needed) break;
    const source = asAttacked(example.source);
    const search = {
      ...searchOn(source),
      attributor: attributorFor(source.language),
      author: example.author,
      target: undefined,
    };
    const { moves } = await searchTree(search);
    if (moves.length > 0) found.push([example, moves]);
  }
  return found;
}

async function recipesFor(variety: Variety, job: Augmenting): Promise<[Example, Recipe][]> {
  const { examples, languages, settings, random } = job;
  const isFull = settings.augment === 'full';
  const sample = (share = 1, rounds = settings.copies): Example[] =>
    sampled(examples, rounds, share * settings.copiedCharacters, random);
  const writers = new Map(
    LANGUAGES.map((language) => [
      language,
      languages.flatMap((written, author) => (written.includes(language) ? author : [])),
    ]),
  );
  const donorsFor = ({ author, source }: Example): number[] =>
    writers.get(source.language)?.filter((other) => other !== author) ?? [];
  const anyDonor = (example: Example): number => pick(donorsFor(example), random) ?? example.author;

  if (variety === 'imitated') {
    if (isFull)
      return examples.flatMap((example) => donorsFor(example).map((donor): [Example, Recipe] => [example, { donor }]));
    return sample().map((example) => [example, { donor: anyDonor(example) }]);
  }
  if (variety === 'adversarial') {
    const found = await adversarialMoves(job, isFull ? examples : sample(1 / SEARCH_COST, 1), Infinity);
    return found.map(([example, moves]) => [example, { moves }]);
  }
  const searched =
    settings.sequences > 0 ? sample(1 / SEARCH_COST, 1).slice(0, SEARCHES_PER_SEQUENCE * settings.sequences) : [];
  const sequences = searched.length > 0 ? await adversarialMoves(job, searched, settings.sequences) : [];
  const perturbationsOf = (example: Example): Recipe[] => [
    ...attributesOf(example.source.language).map(({ id }) => ({ donor: anyDonor(example), attribute: id })),
    ...sequences.flatMap(([{ source }, moves]) => (source.language === example.source.language ? { moves } : [])),
  ];
  if (isFull)
    return examples.flatMap((example) =>
      perturbationsOf(example).map((recipe): [Example, Recipe] => [example, recipe]),
    );
  return sample(1 / 2, Math.ceil(settings.copies / 2)).map((example) => [
    example,
    pick(perturbationsOf(example), random),
  ]);
}

/** Gives the examples the copies that the hardening learns from. Says what went wrong with any of them. */
export async function augment(job: Augmenting): Promise<string[]> {
  const { settings, profiles, trainer, random, onProgress } = job;
  const { full, sub } = HARDENINGS[settings.harden];
  const planned: { example: Example; variety: Variety; recipe: Recipe }[] = [];
  for (const variety of [...full, ...sub])
    for (const [example, recipe] of await recipesFor(variety, job)) planned.push({ example, variety, recipe });
  const byFile = groups(planned, ({ example }) => example);
  const orders = byFile.map(([{ source }, own]) => ({
    source: asAttacked(source),
    recipes: own.map(({ recipe }) => recipe),
    seed: Math.floor(random() * 2 ** 31),
  }));
  const work = startWork({ task: 'copies', jobs: orders, shared: { profiles, settings }, jobsPerThread: 40 });
  const failures: string[] = [];
  for await (const [file, outcome] of work) {
    const [example, own] = byFile[file];
    onProgress((file + 1) / orders.length);
    if ('failure' in outcome)
      failures.push(`${example.source.path ?? 'A file'} could not be restyled for training: ${outcome.failure}`);
    else
      outcome.result.forEach(
        (hashes, at) =>
          hashes && example.copies.push({ variety: own[at].variety, features: trainer.admit(hashes, false) }),
      );
  }
  return failures;
}
