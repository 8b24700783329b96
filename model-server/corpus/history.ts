/** What each person wrote in a repository: the lines that their commits added, less those that came from elsewhere. */
import { groups } from 'd3-array';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { languageOf, MAX_SOURCE_BYTES, type Language } from '../../core/languages.ts';
import { counted } from '../../core/numbers.ts';
import type { Source } from '../../core/source.ts';
import { Passages } from '../features/passages.ts';
import { featuresOf, isTooShort } from '../features/views.ts';
import { authorsOf, commitsOf, filesAtHead, mailmapOf, type Change, type Commit } from './commits.ts';
import { contributorsAmong, isBot, type Signature } from './contributors.ts';
import type { Corpus, LabelledSource, Sources } from './corpus.ts';
import { excluderOf, foreignByName, isGenerated } from './foreign.ts';
import { commitNamed, git, pathsWith, rootOf, shallowCommits } from './git.ts';
import type { Omission } from './omissions.ts';

const MOST_COMMITS = 20_000;
/** A commit that touches more is an import or a search and replace. */
const MOST_FILES = 100;
/** Calibration holds out one stretch of time after another. */
const PERIODS = 8;
/** Where so many people have so many commits of code, those with fewer would only blur the answers. */
const REGULAR = { people: 8, commits: 5 };
/** Against all earlier code, only a run this long counts as copied. */
const LONG_PASSAGE = 60;

const LATEST = ['--no-merges', '--reverse', `--max-count=${MOST_COMMITS}`, 'HEAD'];
const LINGUIST = ['linguist-vendored', 'linguist-generated'];
const UNSHALLOW = 'git fetch --unshallow gets the rest of the history';
const IGNORED_REVISIONS = '.git-blame-ignore-revs';

type Reading = Pick<Sources, 'exclude' | 'encoding'>;
type Naming = (signature: Signature) => string;

interface History extends Corpus {
  omitted: (Omission & { author: string })[];
  /** The files that the samples are pieces of. */
  remembered: Source[];
}

function ignoredRevisions(root: string): string[] {
  const onDisk = join(root, IGNORED_REVISIONS);
  const list = existsSync(onDisk)
    ? readFileSync(onDisk)
    : git(root, ['cat-file', 'blob', `HEAD:${IGNORED_REVISIONS}`], { mayFail: true });
  return (
    String(list)
      .toLowerCase()
      .match(/(?<=^\s*)[\da-f]{7,}/gm) ?? []
  );
}

function foreignPaths(root: string, commits: readonly Commit[], exclude?: readonly string[]): Set<string> {
  const changes = commits.flatMap((commit) => commit.changes).filter(({ added }) => added);
  const [paths, isExcluded] = [new Set(changes.map(({ path }) => path)), excluderOf(exclude)];
  return new Set([
    ...[...paths].filter((path) => foreignByName(path) || isExcluded(path)),
    ...changes.flatMap(({ path, added }) => (isGenerated(added) ? path : [])),
    ...pathsWith(root, LINGUIST, paths),
  ]);
}

/** A text for each language. Code that was moved, reformatted or lightly edited is still its first author's. */
function writtenIn({ changes }: Commit, foreign: ReadonlySet<string>): Source[] {
  const removed = changes.reduce((known, change) => known.add(change.removed), new Passages());
  const removedLines = new Set(changes.flatMap((change) => change.removed.replace(/[^\S\n]/g, '').split('\n')));
  const isNew = (line: string): boolean => !/\w/.test(line) || !removedLines.has(line.replace(/\s/g, ''));
  const newIn = ({ added }: Change): string => removed.removeFrom(added).split('\n').filter(isNew).join('\n');
  const own = changes.filter(
    ({ path, added }) => languageOf(path) && !foreign.has(path) && added.length <= MAX_SOURCE_BYTES,
  );
  const hasCpp = own.some(({ path, added }) => languageOf(path, added) === 'cpp');
  // A few lines of a header seldom show which language it is in.
  const languageIn = ({ path }: Change): Language =>
    (hasCpp && /\.h$/i.test(path) ? 'cpp' : languageOf(path)) as Language;
  return groups(own, languageIn).map(([language, alike]) => ({ language, text: alike.map(newIn).join('') }));
}

export function sourcesOfCommit(repository: string, revision: string, encoding?: string): Source[] {
  const hash = commitNamed(repository, revision);
  if (!hash) throw new UserError(`there is no commit ${revision} in a git repository at ${repository}`);
  if (shallowCommits(repository).has(hash))
    throw new UserError(`what ${revision} added is not known, since a shallow clone lacks its parent: ${UNSHALLOW}`);
  const commits = [...commitsOf(repository, [`${hash}^!`], encoding)].filter(({ isMerge }) => !isMerge);
  if (commits.length === 0) throw new UserError(`${revision} is a merge, or changes no C, C++ or Java file`);
  return writtenIn(commits[0], foreignPaths(rootOf(repository), commits));
}

/** Why a commit counts for nobody, whatever it adds. */
function objectionsIn(root: string, peopleOf: (commit: Commit) => string[]): (commit: Commit) => string | undefined {
  const [ignored, shallow] = [ignoredRevisions(root), shallowCommits(root)];
  return (commit) => {
    const { hash, author, subject, changes } = commit;
    if (shallow.has(hash)) return 'at the start of a shallow clone';
    if (isBot(author)) return 'made by bots';
    if (peopleOf(commit).length > 1) return 'written with a co-author';
    if (ignored.some((start) => hash.startsWith(start))) return `listed in ${IGNORED_REVISIONS}`;
    if (/^Revert\b/.test(subject)) return 'reverts';
    return changes.length > MOST_FILES ? `bulk changes, of over ${MOST_FILES} files` : undefined;
  };
}

function occasionalAuthors(files: readonly LabelledSource[]): Set<string> {
  const byAuthor = Map.groupBy(files, ({ author }) => author);
  const occasional = [...byAuthor].flatMap(([author, own]) => (own.length < REGULAR.commits ? author : []));
  return new Set(byAuthor.size - occasional.length < REGULAR.people ? [] : occasional);
}

function contributorsOf(repositories: readonly string[]): Naming {
  const signatures = repositories.flatMap((repository) => {
    // This also fails for a folder that is in no repository.
    const root = rootOf(repository);
    if (!commitNamed(root, 'HEAD')) throw new UserError(`${repository} has no commits on its current branch`);
    return authorsOf(repository, LATEST);
  });
  return contributorsAmong(signatures);
}

/** A sample for each commit and language, oldest first. Merges are left out. */
export function readHistory(
  repository: string,
  { exclude, encoding }: Reading = {},
  nameOf = contributorsOf([repository]),
): History {
  const root = rootOf(repository);
  const commits = [...commitsOf(repository, LATEST, encoding)];
  const mailmap = mailmapOf(
    root,
    commits.flatMap(({ coAuthors }) => coAuthors),
  );
  const peopleOf = ({ author, coAuthors }: Commit): string[] => [
    ...new Set([author, ...coAuthors.map(mailmap)].map(nameOf)),
  ];
  const objectionTo = objectionsIn(root, peopleOf);
  const foreign = foreignPaths(root, commits, exclude);
  const earlier = new Passages(undefined, LONG_PASSAGE);
  const touched = new Set<string>();
  const unused: { path: string; people: string[]; reason: string }[] = [];

  const samples = commits.flatMap((commit) => {
    const path = `${repository}@${commit.hash.slice(0, 10)}`;
    const objection = objectionTo(commit);
    const written = (objection ? [] : writtenIn(commit, foreign))
      .map((source) => ({ ...source, text: earlier.removeFrom(source.text) }))
      .filter((source) => source.text.length <= MAX_SOURCE_BYTES && !isTooShort(featuresOf(source)));
    if (written.length > 0) for (const change of commit.changes) touched.add(change.path);
    for (const { added } of commit.changes) earlier.add(added, LONG_PASSAGE / 4);
    const reason = objection ?? 'too small, or only moved, reformatted or foreign code';
    if (written.length === 0) unused.push({ path, people: peopleOf(commit), reason });
    return written.map((source) => ({ ...source, author: nameOf(commit.author), path }));
  });

  const occasional = occasionalAuthors(samples);
  for (const { path, author } of samples.filter((sample) => occasional.has(sample.author)))
    unused.push({ path, people: [author], reason: `by people with under ${REGULAR.commits} commits of code` });
  const files = samples.filter(({ author }) => !occasional.has(author));
  const counts = groups(unused, ({ reason }) => reason).map(
    ([reason, { length }]) => `${counted(length, 'commit')} (${reason})`,
  );
  if (files.length === 0) {
    const why = shallowCommits(root).size > 0 ? `it is a shallow clone, and ${UNSHALLOW}` : counts.join(', ');
    throw new UserError(`no commit of ${repository} adds five lines of C, C++ or Java of its own${why && `: ${why}`}`);
  }
  const learnt = [...touched].filter((path) => languageOf(path) && !foreign.has(path));
  return {
    remembered: [...filesAtHead(repository, learnt, encoding)].map(([path, text]) => ({
      text,
      language: languageOf(path, text) as Language,
    })),
    files: files.map((file, at) => ({ ...file, group: `period ${Math.floor((PERIODS * at) / files.length) + 1}` })),
    // A commit is no assignment, so it has a group that no file has.
    omitted: unused.flatMap(({ path, people, reason }) =>
      people.map((author) => ({ path, author, group: '', reason })),
    ),
    skipped: [
      ...counts.map((count) => `${repository}: ${count}`),
      ...[...foreign].map((path) => `${join(root, path)} is vendored, generated or excluded`),
    ],
  };
}

/** A person has one name in all of the repositories. */
export function readHistories(repositories: readonly string[], reading: Reading): History {
  const nameOf = contributorsOf(repositories);
  const histories = repositories.map((repository) => readHistory(repository, reading, nameOf));
  return {
    files: histories.flatMap(({ files }) => files),
    omitted: histories.flatMap(({ omitted }) => omitted),
    skipped: histories.flatMap(({ skipped }) => skipped),
    remembered: histories.flatMap(({ remembered }) => remembered),
  };
}
