/** Makes restyled copies of training files (RoPGen paper, 4.1 and 4.2). Several threads share this work. */

import { attributeFor } from '../../core/attributes/index.ts';
import { pick, seededRandom, type Random } from '../../core/random.ts';
import { analyse } from '../../core/semantics/program.ts';
import type { Source } from '../../core/source.ts';
import { Draft, type Move } from '../../core/style/draft.ts';
import { movesOf } from '../../core/style/hiding/goals.ts';
import { imitated } from '../../core/style/imitate.ts';
import { styleFor, type Profile } from '../../core/style/profile.ts';
import { replayed } from '../../core/style/restyle.ts';
import type { Style } from '../../core/style/style.ts';
import { prepareParser } from '../../core/syntax/parser.ts';
import { architectureOf } from '../models/architecture.ts';
import type { Settings } from '../models/settings.ts';

export type Recipe =
  /** Imitates this author. */
  | { donor: number }
  /** Gives this attribute another value, or that of the donor if it is open. */
  | { donor: number; attribute: number }
  /** Replays what misled the model about another file. */
  | { moves: Move[] };

export interface Order {
  source: Source;
  recipes: Recipe[];
  seed: number;
}

export interface Workshop {
  profiles: readonly Profile[];
  settings: Settings;
}

function perturbed(start: Draft, id: number, donor: Style, random: Random): Draft {
  const attribute = attributeFor(id);
  const moves = movesOf(attribute, start.program, [donor], random);
  return start.pursue(moves.length > 0 ? [attribute.values.length > 0 ? pick(moves, random) : moves[0]] : []);
}

function follow(recipe: Recipe, start: Draft, profiles: readonly Profile[], random: Random): Draft {
  if ('moves' in recipe) return replayed(start, recipe.moves);
  const donor = styleFor(profiles[recipe.donor], start.program.language);
  return 'attribute' in recipe ? perturbed(start, recipe.attribute, donor, random) : imitated(start, donor);
}

/** By recipe, what the network reads in the copy, or nothing if the recipe changed nothing. */
export async function makeCopies(
  { source, recipes, seed }: Order,
  { profiles, settings }: Workshop,
): Promise<(Int32Array | undefined)[]> {
  await prepareParser();
  const { read } = await architectureOf(settings);
  const [start, random] = [new Draft(analyse(source)), seededRandom(seed)];
  return recipes.map((recipe) => {
    const { text } = follow(recipe, start, profiles, random).program;
    return text === source.text ? undefined : read({ text, language: source.language }, settings);
  });
}
