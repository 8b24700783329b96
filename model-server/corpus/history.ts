/** What each person wrote in a repository: the lines that their commits added, less those that came from elsewhere. */
import { groups, rollup } from 'd3-array';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { languageOf, MAX_SOURCE_BYTES, type Language } from '../../core/languages.ts';
import { counted } from '../../core/numbers.ts';
import type { Source } from '../../core/source.ts';
import { Passages } from '../features/passages.ts';
import { featuresOf, isTooShort } from '../features/views.ts';
import { commitsOf, filesAtHead, git, type Change, type Commit } from './commits.ts';
import type { Corpus, LabelledSource } from './corpus.ts';
import { excluderOf, foreignByName, isGenerated } from './foreign.ts';

const MOST_COMMITS = 20_000;
/** A commit that touches more is an import or a search and replace. */
const MOST_FILES = 100;
/** Calibration holds out one stretch of time after another. */
const PERIODS = 8;
/** Where so many people have so many commits of code, those with fewer would only blur the answers. */
const REGULAR = { people: 8, commits: 5 };
/** Against all earlier code, only a run this long counts as copied. */
const LONG_PASSAGE = 60;

const BOT = /\[bot\]|\b(?:ro)?bot\b|^(?:dependabot|renovate|github[- ]actions|travis[- ]ci|pre-commit-ci)\b|^jenkins$/i;
const IGNORED_REVISIONS = '.git-blame-ignore-revs';

function ignoredRevisions(repository: string): string[] {
  const onDisk = join(repository, IGNORED_REVISIONS);
  const list = existsSync(onDisk)
    ? readFileSync(onDisk)
    : git(repository, ['cat-file', 'blob', `HEAD:${IGNORED_REVISIONS}`], { mayFail: true });
  return (
    String(list)
      .toLowerCase()
      .match(/(?<=^\s*)[\da-f]{7,}/gm) ?? []
  );
}

/** The paths that `.gitattributes` marks for GitHub's Linguist. */
function markedForeign(repository: string, paths: Iterable<string>): string[] {
  const asked = { input: [...paths].join('\0'), mayFail: true };
  const fields = String(
    git(repository, ['check-attr', '-z', '--stdin', 'linguist-vendored', 'linguist-generated'], asked),
  ).split('\0');
  return fields.filter((_, at) => at % 3 === 0 && ['set', 'true'].includes(fields[at + 2]));
}

function foreignPaths(repository: string, commits: readonly Commit[], exclude?: readonly string[]): Set<string> {
  const changes = commits.flatMap((commit) => commit.changes).filter(({ added }) => added);
  const [paths, isExcluded] = [new Set(changes.map(({ path }) => path)), excluderOf(exclude)];
  return new Set([
    ...[...paths].filter((path) => foreignByName(path) || isExcluded(path)),
    ...changes.flatMap(({ path, added }) => (isGenerated(added) ? path : [])),
    ...markedForeign(repository, paths),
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

export function sourcesOfCommit(repository: string, revision: string): Source[] {
  const verified = git(repository, ['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`], {
    mayFail: true,
  });
  if (verified.length === 0) throw new UserError(`there is no commit ${revision} in a git repository at ${repository}`);
  const commits = [...commitsOf(repository, [`${String(verified).trim()}^!`])].filter(({ isMerge }) => !isMerge);
  if (commits.length === 0) throw new UserError(`${revision} is a merge, or changes no C, C++ or Java file`);
  return writtenIn(commits[0], foreignPaths(repository, commits));
}

function objectionTo(
  { hash, author, email, subject, changes }: Commit,
  ignored: readonly string[],
): string | undefined {
  if (BOT.test(author) || BOT.test(email.split('@')[0])) return 'made by bots';
  if (ignored.some((start) => hash.startsWith(start))) return `listed in ${IGNORED_REVISIONS}`;
  if (/^Revert\b/.test(subject)) return 'reverts';
  return changes.length > MOST_FILES ? `bulk changes, of over ${MOST_FILES} files` : undefined;
}

function withoutOccasional(files: LabelledSource[], leaveOut: (reason: string) => void): LabelledSource[] {
  const byAuthor = Map.groupBy(files, ({ author }) => author);
  const isRegular = (author: string): boolean => (byAuthor.get(author)?.length ?? 0) >= REGULAR.commits;
  if ([...byAuthor.keys()].filter(isRegular).length < REGULAR.people) return files;
  return files.filter(
    ({ author }) => isRegular(author) || leaveOut(`by people with under ${REGULAR.commits} commits of code`),
  );
}

/** A sample for each commit and language, oldest first. Merges are left out. */
export function readHistory(repository: string, exclude?: readonly string[]): Corpus & { remembered: Source[] } {
  const commits = [...commitsOf(repository, ['--no-merges', '--reverse', `--max-count=${MOST_COMMITS}`, 'HEAD'])];
  const [ignored, foreign] = [ignoredRevisions(repository), foreignPaths(repository, commits, exclude)];
  const [earlier, reasons] = [new Passages(undefined, LONG_PASSAGE), [] as string[]];
  const touched = new Set<string>();
  const samples = commits.flatMap((commit) => {
    const objection = objectionTo(commit, ignored);
    const written = (objection ? [] : writtenIn(commit, foreign))
      .map((source) => ({ ...source, text: earlier.removeFrom(source.text) }))
      .filter((source) => source.text.length <= MAX_SOURCE_BYTES && !isTooShort(featuresOf(source)));
    if (written.length > 0) for (const { path } of commit.changes) touched.add(path);
    for (const { added } of commit.changes) earlier.add(added, LONG_PASSAGE / 4);
    if (written.length === 0) reasons.push(objection ?? 'too small, or only moved, reformatted or foreign code');
    return written.map((source) => ({
      ...source,
      author: commit.author.normalize(),
      path: `${repository}@${commit.hash.slice(0, 10)}`,
    }));
  });
  const files = withoutOccasional(samples, (reason) => void reasons.push(reason));
  if (files.length === 0)
    throw new UserError(`no commit of ${repository} adds five lines of C, C++ or Java of its own`);
  const counts = rollup(
    reasons,
    ({ length }) => length,
    (reason) => reason,
  );
  const learnt = filesAtHead(
    repository,
    [...touched].filter((path) => languageOf(path) && !foreign.has(path)),
  );
  return {
    remembered: [...learnt].map(([path, text]) => ({ text, language: languageOf(path, text) as Language })),
    files: files.map((file, at) => ({ ...file, group: `period ${Math.floor((PERIODS * at) / files.length) + 1}` })),
    skipped: [
      ...[...counts].map(([reason, count]) => `${repository}: ${counted(count, 'commit')} (${reason})`),
      ...[...foreign].map((path) => `${join(repository, path)} is vendored, generated or excluded`),
    ],
  };
}
