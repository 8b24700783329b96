/** GitHub Classroom's `assignment-login/…`, often inside `assignment-submissions`. Either half may hold hyphens. */
import { areMost, type Place } from './layout.ts';

const SUBMISSIONS = /-submissions$/;

interface Repository {
  folder: string;
  /** Where the folder around it says. */
  assignment?: string;
  below: string;
}

function repositoryOf(name: string, outer: string): Repository | undefined {
  const parts = name.split('/');
  const holdsRepositories = (at: number): boolean =>
    at + 2 < parts.length && parts[at + 1].startsWith(`${parts[at].replace(SUBMISSIONS, '')}-`);
  const at = parts.slice(0, -1).findIndex((part, index) => /.-./.test(part) && !holdsRepositories(index));
  if (at < 0) return undefined;
  const around = parts[at - 1] ?? outer;
  const assignment = around.replace(SUBMISSIONS, '');
  const isStated = assignment !== around && parts[at].startsWith(`${assignment}-`);
  return { folder: parts[at], assignment: isStated ? assignment : undefined, below: parts.slice(at + 1).join('/') };
}

const wordsOf = (folder: string, from: number, to?: number): string => folder.split('-').slice(from, to).join('-');

/**
 * Each folder's assignment, where all share their first `words`. The next word is the assignment's if all have it, if it
 * is a number, or if the logins after it occur without it too. Otherwise it begins a login.
 */
function assignmentsOf(folders: readonly string[], words: number): [folder: string, assignment: string][] {
  const loginAfter = (folder: string): string => wordsOf(folder, words + 1);
  const branches = Map.groupBy(folders, (folder) => (loginAfter(folder) ? wordsOf(folder, words, words + 1) : ''));
  const logins = Map.groupBy(folders, (folder) => loginAfter(folder) || wordsOf(folder, words));
  const recurs = (folder: string): boolean => (logins.get(loginAfter(folder))?.length ?? 0) > 1;
  return [...branches].flatMap(([word, alike]) => {
    const isShared = alike.length > 1 && (branches.size === 1 || areMost(alike, recurs));
    const isNumber = /^\d+$/.test(word) && !branches.has('');
    if (word !== '' && (isShared || isNumber)) return assignmentsOf(alike, words + 1);
    return alike.map((folder): [string, string] => [folder, wordsOf(folder, 0, words)]);
  });
}

export function classroom(names: readonly string[], outer: string): (Place | undefined)[] {
  const repositories = names.map((name) => repositoryOf(name, outer));
  const unstated = new Set(repositories.flatMap((one) => (one && !one.assignment ? one.folder : [])));
  const byFirstWord = Map.groupBy(unstated, (folder) => wordsOf(folder, 0, 1));
  const assignments = new Map([...byFirstWord.values()].flatMap((alike) => assignmentsOf(alike, 1)));
  return repositories.map((repository) => {
    if (!repository) return undefined;
    const { folder, assignment = assignments.get(folder) ?? '', below } = repository;
    return { author: folder.slice(assignment.length + 1), group: assignment, below };
  });
}

export function isClassroom(names: readonly string[], outer: string): boolean {
  return areMost(names, (name) => repositoryOf(name, outer)?.assignment, 0.8);
}
