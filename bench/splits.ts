/** Ways to divide the public corpora that are more like real use than their folds are. */
import { seededRandom, shuffled } from '../core/random.ts';
import type { Entry } from '../model-server/corpus/manifest.ts';
import { foldsOf, type Fold, type FoldedCorpus } from './corpora.ts';

const [FIFTHS, FIFTHS_TRIED] = [5, 2];
const CLASS = { authors: 10, assignments: 3, strangers: 20, draws: 20 };

export type Split = Omit<Fold, 'name'>;

export function distinct(entries: readonly Entry[], key: 'author' | 'group'): (string | undefined)[] {
  return [...new Set(entries.map((entry) => entry[key]))];
}

/** A fifth of the authors is left out, and then another, each with another fold. All of their files are tested. */
export function withStrangers(corpus: FoldedCorpus): Split[] {
  const folds = foldsOf(corpus).slice(0, FIFTHS_TRIED);
  const authors = shuffled(distinct(folds[0].training, 'author'), seededRandom());
  return folds.map(({ training, test }, fifth) => {
    const isStranger = ({ author }: Entry): boolean => authors.indexOf(author) % FIFTHS === fifth;
    return {
      training: training.filter((entry) => !isStranger(entry)),
      test: [...test, ...training.filter(isStranger)],
    };
  });
}

export function smallClasses(): Split[] {
  const entries = foldsOf('gcj-cpp-raw').flatMap(({ test }) => test);
  const random = seededRandom();
  return Array.from({ length: CLASS.draws }, () => {
    const people = shuffled(distinct(entries, 'author'), random).slice(0, CLASS.authors + CLASS.strangers);
    const students = people.slice(0, CLASS.authors);
    const handedIn = shuffled(distinct(entries, 'group'), random).slice(0, CLASS.assignments);
    return {
      training: entries.filter(({ author, group }) => students.includes(author) && handedIn.includes(group)),
      test: entries.filter(({ author, group }) => people.includes(author) && !handedIn.includes(group)),
    };
  });
}
