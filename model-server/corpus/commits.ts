/** Reads what commits added to a repository. */
import { spawnSync } from 'node:child_process';
import { dirname, resolve } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { SOURCE_EXTENSIONS } from '../../core/languages.ts';
import { isFolder } from '../../files/sources.ts';
import { decode } from '../../files/text.ts';

const MOST_OUTPUT_BYTES = 2 ** 30;

export interface Change {
  path: string;
  added: string;
  removed: string;
}

export interface Commit {
  hash: string;
  /** As `.mailmap` has them. */
  author: string;
  email: string;
  subject: string;
  isMerge: boolean;
  changes: Change[];
}

interface Asked {
  input?: string;
  /** A failure gives no output, and no error. */
  mayFail?: boolean;
}

/** A repository's own configuration may name programs to run. None of them is. */
export function git(repository: string, args: readonly string[], { input, mayFail }: Asked = {}): Buffer {
  if (!isFolder(repository)) throw new UserError(`${repository} is not a git repository`);
  const safely = [
    '--no-pager',
    '-c',
    'core.fsmonitor=false',
    '-c',
    'core.quotePath=false',
    '-c',
    'protocol.allow=never',
  ];
  const { error, status, stdout, stderr } = spawnSync('git', ['-C', resolve(repository), ...safely, ...args], {
    // Windows looks for a program in the working folder first, and that may hold anyone's files.
    cwd: dirname(process.execPath),
    input,
    maxBuffer: MOST_OUTPUT_BYTES,
  });
  const { code } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === 'ENOENT') throw new UserError('reading history needs git, which is not on PATH');
  if (code === 'ENOBUFS') throw new UserError(`the history of ${repository} is larger than the limit of 1 GB`);
  if (status === 0) return stdout;
  if (mayFail) return Buffer.alloc(0);
  throw new UserError(
    `${repository}: ${String(stderr ?? error)
      .split('\n')[0]
      .replace(/^fatal: /, '')}`,
  );
}

/** Added and removed lines get marks of their own, so that no line of code can pass for a heading. */
const LOG = [
  ...[
    'log',
    '--no-show-signature',
    '--no-notes',
    '--no-color',
    '--encoding=UTF-8',
    '--format=%x00%H%n%aN%n%aE%n%P%n%s',
  ],
  ...['--patch', '--root', '--unified=0', '--inter-hunk-context=0', '--no-ext-diff', '--no-textconv', '--no-prefix'],
  ...['--find-copies', '--output-indicator-new=>', '--output-indicator-old=<'],
];
const SOURCES = SOURCE_EXTENSIONS.map((extension) => `:(icase)*.${extension}`);

function changeIn(patch: string): Change {
  const lines = patch.split('\n');
  const asText = (bytes: string): string => decode(Buffer.from(bytes, 'latin1')).text;
  const marked = (mark: string): string =>
    asText(lines.flatMap((line) => (line[0] === mark ? `${line.slice(1)}\n` : [])).join(''));
  const path = asText(lines.find((line) => line.startsWith('+++ '))?.slice(4) ?? '').replace(/^"|"?\t?$/g, '');
  return { path, added: marked('>'), removed: marked('<') };
}

function commitIn(bytes: Buffer): Commit {
  // Each file has an encoding of its own.
  const [heading, ...patches] = bytes.toString('latin1').split('\ndiff --git ');
  const [hash, author, email, parents, subject] = Buffer.from(heading, 'latin1').toString().split('\n');
  return { hash, author, email, subject, isMerge: parents.includes(' '), changes: patches.map(changeIn) };
}

/** The commits that touch source files. `selection` is as for `git log`. */
export function* commitsOf(repository: string, selection: readonly string[]): Generator<Commit> {
  const log = git(repository, [...LOG, ...selection, '--', ...SOURCES]);
  for (let start = 0, end; start < log.length; start = end + 1) {
    end = log.indexOf('\n\0', start);
    yield commitIn(log.subarray(start + 1, end < 0 ? (end = log.length) : end));
  }
}

/** By path, the texts of those of these files that `HEAD` has. */
export function filesAtHead(repository: string, paths: readonly string[]): Map<string, string> {
  const output = git(repository, ['cat-file', '--batch'], { input: paths.map((path) => `HEAD:${path}\n`).join('') });
  const texts = new Map<string, string>();
  let at = 0;
  for (const path of paths) {
    const start = output.indexOf('\n', at) + 1;
    const size = /^\w+ \w+ (\d+)\n/.exec(output.toString('latin1', at, start))?.[1];
    at = size === undefined ? start : start + Number(size) + 1;
    if (size !== undefined) texts.set(path, decode(output.subarray(start, at - 1)).text);
  }
  return texts;
}
