/**
 * To learn what its scores are worth, training is first rehearsed on parts of the corpus. Each rehearsal holds out
 * some files, to stand for the authors' future work, and some whole authors, to stand for strangers.
 */
import { shuffled, type Random } from '../../core/random.ts';
import type { Example } from './examples.ts';

export interface Test {
  example: Example;
  /** What is new about it to a network that learnt from the rehearsal's `training`. */
  kind: 'file' | 'group' | 'stranger';
}

interface Rehearsal {
  training: Example[];
  tests: Test[];
}

const PARTS = 4;
/** A small corpus is dealt again and again, until about this many files have been held out. */
const ENOUGH_FILES = 300;
const MOST_DEALS = 6;
/** With more files than this, one rehearsal of each way holds out plenty. Beside hardening, two more cost little. */
const LARGE_CORPUS = { plain: 1000, hardened: 10_000 };

/** Deals the distinct items round into the parts. */
function deal<T>(items: readonly T[], random: Random): Map<T, number> {
  const first = Math.floor(random() * PARTS);
  return new Map(shuffled([...new Set(items)], random).map((item, at) => [item, (first + at) % PARTS]));
}

export function hasSeveralGroups(own: readonly Example[]): boolean {
  return own.some(({ group }) => group !== own[0].group);
}

/** Each file's part. Going by group, a project or assignment stays together wherever its author has another. */
function partsOf(byAuthor: readonly Example[][], isByGroup: boolean, random: Random): Map<Example, number> {
  const ofGroup = deal(
    byAuthor.flat().map(({ group }) => group),
    random,
  );
  const partsOfOwn = (own: Example[]): [Example, number][] => {
    const groups = own.map(({ group }) => group);
    if (!isByGroup || !hasSeveralGroups(own)) return [...deal(own, random)];
    const areApart = new Set(groups.map((group) => ofGroup.get(group))).size > 1;
    const parts = areApart ? ofGroup : deal(groups, random);
    return own.map((example) => [example, parts.get(example.group) as number]);
  };
  return new Map(byAuthor.flatMap(partsOfOwn));
}

function rehearsalsOfOneDeal(byAuthor: readonly Example[][], random: Random): Rehearsal[] {
  const strangersIn = deal(byAuthor, random);
  // New work is sometimes more of a known project and sometimes a new one, so the rehearsals take turns.
  const ways = [partsOf(byAuthor, true, random), partsOf(byAuthor, false, random)];
  return Array.from({ length: PARTS }, (_, part) => {
    const rehearsal: Rehearsal = { training: [], tests: [] };
    for (const own of byAuthor) {
      const isStranger = byAuthor.length > 2 && strangersIn.get(own) === part;
      const isByGroup = part % 2 === 0 && hasSeveralGroups(own);
      const kind = isStranger ? 'stranger' : isByGroup ? 'group' : 'file';
      for (const example of own) {
        const isHeldOut = isStranger || (own.length > 1 && ways[part % 2].get(example) === part);
        if (isHeldOut) rehearsal.tests.push({ example, kind });
        else rehearsal.training.push(example);
      }
    }
    return rehearsal;
  });
}

export function planRehearsals(examples: readonly Example[], isHardened: boolean, random: Random): Rehearsal[] {
  const byAuthor = [...Map.groupBy(examples, ({ author }) => author).values()];
  const deals = Math.min(MOST_DEALS, Math.ceil(ENOUGH_FILES / examples.length));
  return Array.from({ length: deals }, () => rehearsalsOfOneDeal(byAuthor, random))
    .flat()
    .filter(({ tests }) => tests.length > 0)
    .slice(0, examples.length > LARGE_CORPUS[isHardened ? 'hardened' : 'plain'] ? 2 : undefined);
}
