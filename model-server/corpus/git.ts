/** Runs git, and asks it about a repository as a whole. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { isFolder } from '../../files/sources.ts';

const MOST_OUTPUT_BYTES = 2 ** 30;

/** A repository's own configuration may name programs to run. None of them is. */
const SETTINGS = [
  'core.fsmonitor=false',
  `core.hooksPath=${devNull}`,
  'core.splitIndex=false',
  'core.quotePath=false',
  'diff.relative=false',
  // Git's own default only in a bare repository, but a clone may have no checkout either.
  'mailmap.blob=HEAD:.mailmap',
];

/** Git's other variables choose a repository, as in a hook, or change what is printed. */
const KEPT_VARIABLES = /^(?!GIT_)|^GIT_(?:EXEC_PATH|CEILING_DIRECTORIES|CONFIG_(?!PARAMETERS))/i;

interface Asked {
  input?: string;
  /** A failure gives no output, and no error. */
  mayFail?: boolean;
  /** An index file to use in place of the repository's. */
  index?: string;
}

function environment(index?: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => KEPT_VARIABLES.test(name));
  // With no protocol allowed, a partial clone fetches nothing.
  return { ...Object.fromEntries(inherited), GIT_ALLOW_PROTOCOL: 'none', GIT_INDEX_FILE: index };
}

function isPartialClone(repository: string): boolean {
  const keys = String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`;
  return git(repository, ['config', '--get-regexp', keys], { mayFail: true }).length > 0;
}

export function git(repository: string, args: readonly string[], { input, mayFail, index }: Asked = {}): Buffer {
  if (!isFolder(repository)) throw new UserError(`${repository} is not a git repository`);
  const options = ['-C', resolve(repository), '--no-pager', ...SETTINGS.flatMap((setting) => ['-c', setting])];
  const { error, status, stdout, stderr } = spawnSync('git', [...options, ...args], {
    // Windows looks for a program in the working folder first, and that may hold anyone's files.
    cwd: dirname(process.execPath),
    env: environment(index),
    input,
    maxBuffer: MOST_OUTPUT_BYTES,
  });
  const { code } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === 'ENOENT') throw new UserError('reading history needs git, which is not on PATH');
  if (code === 'ENOBUFS') throw new UserError(`the history of ${repository} is larger than the limit of 1 GB`);
  if (status === 0) return stdout;
  if (mayFail) return Buffer.alloc(0);
  if (isPartialClone(repository))
    throw new UserError(`${repository} is a partial clone, which lacks its files' history: clone it without --filter`);
  const [message] = String(stderr ?? error).split('\n');
  throw new UserError(`${repository}: ${message.replace(/^fatal: /, '')}`);
}

const revParse = (repository: string, ...args: string[]): string =>
  String(git(repository, ['rev-parse', ...args])).trim();

/** The hash of a commit, or nothing if there is no such commit. */
export function commitNamed(repository: string, revision: string): string | undefined {
  const args = ['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`];
  return String(git(repository, args, { mayFail: true })).trim() || undefined;
}

/** The folder that the paths in commits start from. The user may have named one below it. */
export function rootOf(repository: string): string {
  return revParse(repository, '--show-cdup') === '' ? repository : revParse(repository, '--show-toplevel');
}

/** The commits whose parents a shallow clone lacks. Each seems to add the whole tree. */
export function shallowCommits(repository: string): Set<string> {
  const list = resolve(repository, revParse(repository, '--git-path', 'shallow'));
  const hashes = existsSync(list) ? (readFileSync(list, 'utf8').match(/\w+/g) ?? []) : [];
  const hasParent = (hash: string): boolean =>
    /^tree \w+\nparent /.test(String(git(repository, ['cat-file', 'commit', hash], { mayFail: true })));
  return new Set(hashes.filter(hasParent));
}

/** Those of these paths for which `.gitattributes` sets one of the attributes. */
export function pathsWith(root: string, attributes: readonly string[], paths: Iterable<string>): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'ropgen-'));
  try {
    // Where nothing is checked out, git before 2.40 can read attributes only from an index.
    const index = join(folder, 'index');
    git(root, ['read-tree', 'HEAD'], { index, mayFail: true });
    const cached = revParse(root, '--is-inside-work-tree') === 'true' ? [] : ['--cached'];
    const input = [...paths].join('\0');
    const output = git(root, ['check-attr', ...cached, '-z', '--stdin', ...attributes], { input, index });
    const fields = String(output).split('\0');
    return fields.filter((_, at) => at % 3 === 0 && ['set', 'true'].includes(fields[at + 2]));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
