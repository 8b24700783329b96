/** Whether verdicts stay honest where a benchmark's folds don't look: strangers, new projects and a small class. */
import { seededRandom, shuffled } from '../core/random';
import type { Entry } from '../model-server/corpus/manifest';
import { shareOf, type Outcome } from '../model-server/evaluation/metrics';
import { trainOn } from '../model-server/training/train';
import { foldsOf, labelledSources, PAPER_CORPORA, unseenProjectsOf, type Fold, type FoldedCorpus } from './corpora';
import { figuresOf, outcomesOf, percent } from './outcomes';

const MOST_STRANGERS_ATTRIBUTED = 0.05;
const FIFTHS = 5;
const CLASS = { authors: 10, assignments: 3, strangers: 20, draws: 20 };

type Split = Omit<Fold, 'name'>;

const distinct = (entries: readonly Entry[], key: 'author' | 'group'): (string | undefined)[] => [
  ...new Set(entries.map((entry) => entry[key])),
];

/** Each fifth of the authors is left out in turn, each with another fold. All of their files are tested. */
function withStrangers(corpus: FoldedCorpus): Split[] {
  const folds = foldsOf(corpus).slice(0, FIFTHS);
  const authors = shuffled(distinct(folds[0].training, 'author'), seededRandom());
  return folds.map(({ training, test }, fifth) => {
    const isStranger = ({ author }: Entry): boolean => authors.indexOf(author) % FIFTHS === fifth;
    return {
      training: training.filter((entry) => !isStranger(entry)),
      test: [...test, ...training.filter(isStranger)],
    };
  });
}

function smallClasses(): Split[] {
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

async function outcomesOn(splits: readonly Split[]): Promise<{ own: Outcome[]; strangers: Outcome[] }> {
  const [own, strangers]: Outcome[][] = [[], []];
  for (const { training, test } of splits) {
    const model = await trainOn(labelledSources(training), { settings: { profileCharacters: 0 } });
    for (const outcome of outcomesOf(model, test))
      (model.authors.includes(outcome.author) ? own : strangers).push(outcome);
  }
  return { own, strangers };
}

export async function run(): Promise<boolean> {
  const trials: [string, Split[]][] = [
    ...PAPER_CORPORA.map((corpus): [string, Split[]] => [corpus, withStrangers(corpus)]),
    ['small class', smallClasses()],
    ['github-c unseen', [unseenProjectsOf('github-c')]],
    ['github-java unseen', [unseenProjectsOf('github-java')]],
  ];
  const [ownFiles, strangersFiles]: Record<string, object>[] = [{}, {}];
  let areAllMet = true;
  for (const [name, splits] of trials) {
    const { own, strangers } = await outcomesOn(splits);
    ownFiles[name] = figuresOf(own);
    if (strangers.length === 0) continue;
    const met = shareOf(strangers, 'attributed') <= MOST_STRANGERS_ATTRIBUTED;
    areAllMet &&= met;
    strangersFiles[name] = {
      files: strangers.length,
      'attributed %': percent(shareOf(strangers, 'attributed')),
      'unknown %': percent(shareOf(strangers, 'unknown')),
      met,
    };
  }
  console.log("Files by the model's authors");
  console.table(ownFiles);
  console.log('Files by authors who were left out of training');
  console.table(strangersFiles);
  return areAllMet;
}
