import { ATTRIBUTES } from '../attributes/index.ts';
import { UserError } from '../errors.ts';
import type { Language } from '../languages.ts';
import { DEFAULT_SEED, seededRandom } from '../random.ts';
import type { Source } from '../source.ts';
import type { Attributor } from './attributor.ts';
import { Draft, firstDraftOf, type Restyled, type Review } from './draft.ts';
import { hideAsInPaper, hideAtRandom, hideByContrast } from './hiding/baselines.ts';
import { hideGuided } from './hiding/guided.ts';
import type { ModelSearch, Search } from './hiding/search.ts';
import { hideByTreeSearch } from './hiding/tree-search.ts';
import { identifyingText } from './identity.ts';
import { takesPart, type ImitateOptions } from './imitate.ts';
import { whyNoStyleFor } from './profile.ts';

export const STRATEGIES = ['guided', 'paper', 'random', 'mcts'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export interface HideOptions extends Pick<ImitateOptions, 'only'> {
  attributor?: Attributor;
  /** Whom to hide. With an attributor, it must be one of its authors. */
  author?: string;
  /** Whom to pass for, if it matters. */
  target?: string;
  strategy?: Strategy;
  /** At most this many attributes change. */
  moves?: number;
  seed?: number;
  onProgress?(fraction: number): void;
  /** Gives the draft without the rewrites that the compiler rejects. */
  review?: Review;
}

const WITH_MODEL: Record<Strategy, (search: ModelSearch) => Draft | Promise<Draft>> = {
  guided: hideGuided,
  paper: hideAsInPaper,
  random: hideAtRandom,
  mcts: hideByTreeSearch,
};

export const NOT_MEASURED = 'There was no model, so nothing was measured: the result may still be recognisable.';
const LIMITED = 'The guided strategy was held to --moves attributes, so another model may still find the other habits.';

/** Files that got the same disguise could be linked by it, so each draws its own. */
function seedFor(text: string, seed: number): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++)
    if (text[at] > ' ' && text[at] !== '\ufeff') hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

function indexOf({ authors }: Attributor, name: string | undefined): number {
  const index = authors.indexOf(name?.normalize() ?? '');
  if (index < 0) throw new UserError(name ? `the model has no author named ${name}` : 'say whom to hide');
  return index;
}

export function needStyleOf(attributor: Attributor, target: string, language: Language): void {
  const index = indexOf(attributor, target);
  if (attributor.writers.includes(index)) return;
  const reason = whyNoStyleFor(attributor.profiles[index], language, target);
  if (reason) throw new UserError(reason);
}

async function search(base: Search, { attributor, author, target, strategy = 'guided' }: HideOptions): Promise<Draft> {
  if (attributor) {
    const aim = {
      author: indexOf(attributor, author),
      target: target === undefined ? undefined : indexOf(attributor, target),
    };
    if (aim.target === aim.author) throw new UserError('the target is the author who is to be hidden');
    if (target !== undefined) needStyleOf(attributor, target, base.start.program.language);
    return WITH_MODEL[strategy]({ ...base, attributor, ...aim });
  }
  if (target !== undefined) throw new UserError('a target needs a model');
  if (strategy === 'paper' || strategy === 'mcts') throw new UserError(`the ${strategy} strategy needs a model`);
  return strategy === 'random' ? hideAtRandom(base) : hideByContrast(base);
}

export function searchOn(
  source: Source,
  { only, moves, seed = DEFAULT_SEED, onProgress = () => {} }: HideOptions = {},
): Search {
  const attributes = ATTRIBUTES.filter((attribute) => takesPart(attribute, source, only));
  const random = seededRandom(seedFor(source.text, seed));
  return { start: firstDraftOf(source), attributes, moves, random, onProgress };
}

/** The notes end with what still identifies the author. */
export async function hide(source: Source, options: HideOptions = {}): Promise<Restyled> {
  const { attributor, author, review, moves, strategy = 'guided' } = options;
  const found = await search(searchOn(source, options), options);
  const { program, result } = review ? await review(found) : found;
  const traces = identifyingText(program, author).map(
    ({ line, kind, text }) => `Line ${line} may still identify the author (${kind}): ${text}`,
  );
  const limits = [
    ...(attributor ? [] : [NOT_MEASURED]),
    ...(attributor && moves && strategy === 'guided' ? [LIMITED] : []),
  ];
  return { ...result, notes: [...result.notes, ...limits, ...traces] };
}
