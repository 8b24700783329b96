/** Splits a corpus for cross-validation. */
import { least, range, sort, sum } from 'd3-array';
import { UserError } from '../../core/errors.ts';
import { counted } from '../../core/numbers.ts';
import { seededRandom, shuffled, type Random } from '../../core/random.ts';
import type { LabelledSource } from '../corpus/corpus.ts';
import { omit, type Omission } from '../corpus/omissions.ts';
import { withoutRepeats } from '../corpus/repeats.ts';

const FOLDS = 5;
const ONLY_WORK = "its author's only project or file, so it can't be tested";

export interface Folds {
  /** One with no fold is always trained on. */
  files: LabelledSource[];
  /** Those whose author has files in another fold to be known by. */
  tested: LabelledSource[];
  omitted: Omission[];
}

function dealtByFile(files: readonly LabelledSource[], random: Random): LabelledSource[] {
  return [...Map.groupBy(files, ({ author }) => author).values()].flatMap((own) =>
    shuffled(own, random).map((file, at) => ({ ...file, fold: String(at % FOLDS) })),
  );
}

/** Each group goes whole to the fold that has least of its authors' work, or else to the smallest. */
function dealtByGroup(files: readonly LabelledSource[], random: Random): LabelledSource[] {
  const folds = range(FOLDS).map((at) => ({ name: String(at), size: 0, groupsBy: new Map<string, number>() }));
  const groups = [...Map.groupBy(files, (file) => file.group ?? file).values()];
  const authorsOf = (group: LabelledSource[]): Set<string> => new Set(group.map(({ author }) => author));
  // Those that many authors share are the hardest to place.
  return sort(shuffled(groups, random), (group) => -authorsOf(group).size).flatMap((group) => {
    const authors = authorsOf(group);
    const crowding = ({ size, groupsBy }: (typeof folds)[number]): number =>
      sum(authors, (author) => groupsBy.get(author) ?? 0) + size / files.length;
    const fold = least(folds, crowding) ?? folds[0];
    fold.size += group.length;
    for (const author of authors) fold.groupsBy.set(author, (fold.groupsBy.get(author) ?? 0) + 1);
    return group.map((file) => ({ ...file, fold: fold.name }));
  });
}

function ownFolds(given: readonly LabelledSource[], seed?: number): Folds {
  const { files: distinct, omitted } = withoutRepeats(given);
  const deal = distinct.some(({ group }) => group !== undefined) ? dealtByGroup : dealtByFile;
  const dealt = deal(distinct, seededRandom(seed));
  const tested = [...Map.groupBy(dealt, ({ author }) => author).values()]
    .filter((own) => own.some(({ fold }) => fold !== own[0].fold))
    .flat();
  if (tested.length === 0) {
    throw new UserError(
      'no author has two projects, or two files outside any, so nothing can be held out. To test within a project, list the files in a CSV with no group column',
    );
  }
  const heldOut = new Set(tested.map((file) => file.group ?? file));
  const files = dealt.map((file) => (heldOut.has(file.group ?? file) ? file : { ...file, fold: undefined }));
  const isTested = new Set(tested);
  const untested = dealt.filter((file) => !isTested.has(file)).map((file) => omit(file, ONLY_WORK));
  return { files, tested, omitted: [...omitted, ...untested] };
}

/** The source's own folds, or else five that keep each group together and hold no file twice. */
export function foldsOf(files: readonly LabelledSource[], seed?: number): Folds {
  const without = files.filter(({ fold }) => fold === undefined);
  if (without.length === files.length) return ownFolds(files, seed);
  if (without.length > 0) {
    const rows = `${counted(without.length, 'row')} of ${files.length}, first for ${without[0].path}`;
    throw new UserError(`the fold is missing in ${rows}: give every row one, or none`);
  }
  return { files: [...files], tested: [...files], omitted: [] };
}
