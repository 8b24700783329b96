/** Reads what commits added to a repository. */
import { SOURCE_EXTENSIONS } from '../../core/languages.ts';
import { decode } from '../../files/text.ts';
import type { Signature } from './contributors.ts';
import { git } from './git.ts';

export interface Change {
  path: string;
  added: string;
  removed: string;
}

export interface Commit {
  hash: string;
  /** As `.mailmap` has them. */
  author: Signature;
  /** As the message has them. */
  coAuthors: Signature[];
  subject: string;
  isMerge: boolean;
  changes: Change[];
}

/** The message is indented, and added and removed lines get marks of their own, so that none can pass for a heading. */
const LOG = [
  ...['log', '--no-show-signature', '--no-notes', '--no-color', '--encoding=UTF-8'],
  '--format=%x01%H%n%aN%n%aE%n%P%n%s%n%w(0,1,1)%b',
  ...['--patch', '--root', '--unified=0', '--inter-hunk-context=0', '--no-ext-diff', '--no-textconv', '--no-prefix'],
  // Without --text, a file that .gitattributes marks -diff or binary shows no lines.
  ...['--text', '--find-copies', '--output-indicator-new=>', '--output-indicator-old=<'],
];
const SOURCES = SOURCE_EXTENSIONS.map((extension) => `:(icase)*.${extension}`);

const CO_AUTHOR = /^\s*co-authored-by:/i;

function signatureIn(text: string): Signature {
  const [name, email = ''] = text.split(/[<>]/);
  return { name: name.trim(), email: email.trim() };
}

function changeIn(patch: string, encoding?: string): Change {
  const lines = patch.split('\n');
  const asText = (bytes: string): string => decode(Buffer.from(bytes, 'latin1'), encoding).text;
  const isBinary = patch.includes('\0');
  const marked = (mark: string): string =>
    isBinary ? '' : asText(lines.flatMap((line) => (line[0] === mark ? `${line.slice(1)}\n` : [])).join(''));
  const path = asText(lines.find((line) => line.startsWith('+++ '))?.slice(4) ?? '').replace(/^"|"?\t?$/g, '');
  return { path, added: marked('>'), removed: marked('<') };
}

function commitIn(bytes: Buffer, encoding?: string): Commit {
  // Each file has an encoding of its own.
  const [heading, ...patches] = bytes.toString('latin1').split('\ndiff --git ');
  const [hash, name, email, parents, subject, ...body] = Buffer.from(heading, 'latin1').toString().split('\n');
  return {
    hash,
    author: { name, email },
    coAuthors: body.filter((line) => CO_AUTHOR.test(line)).map((line) => signatureIn(line.replace(CO_AUTHOR, ''))),
    subject,
    isMerge: parents.includes(' '),
    changes: patches.map((patch) => changeIn(patch, encoding)),
  };
}

/** The author of each of these commits, without the cost of their patches. */
export function authorsOf(repository: string, selection: readonly string[]): Signature[] {
  const log = git(repository, [
    'log',
    '--no-show-signature',
    '--encoding=UTF-8',
    '--format=%aN <%aE>',
    ...selection,
    '--',
  ]);
  return String(log).split('\n').slice(0, -1).map(signatureIn);
}

/** Gives each of these signatures as `.mailmap` has it. */
export function mailmapOf(repository: string, signatures: readonly Signature[]): (signature: Signature) => Signature {
  const lineOf = ({ name, email }: Signature): string => `${name} <${email}>\n`;
  const lines = [...new Set(signatures.map(lineOf))];
  const answers = String(git(repository, ['check-mailmap', '--stdin'], { input: lines.join('') })).split('\n');
  const mapped = new Map(lines.map((line, at) => [line, signatureIn(answers[at])]));
  return (signature) => mapped.get(lineOf(signature)) ?? signature;
}

/** The commits that touch source files. `selection` is as for `git log`. */
export function* commitsOf(repository: string, selection: readonly string[], encoding?: string): Generator<Commit> {
  const log = git(repository, [...LOG, ...selection, '--', ...SOURCES]);
  for (let start = 0, end; start < log.length; start = end + 1) {
    end = log.indexOf('\n\x01', start);
    yield commitIn(log.subarray(start + 1, end < 0 ? (end = log.length) : end), encoding);
  }
}

/** By path, the texts of those of these files that `HEAD` has. */
export function filesAtHead(repository: string, paths: readonly string[], encoding?: string): Map<string, string> {
  const output = git(repository, ['cat-file', '--batch'], { input: paths.map((path) => `HEAD:${path}\n`).join('') });
  const texts = new Map<string, string>();
  let at = 0;
  for (const path of paths) {
    const start = output.indexOf('\n', at) + 1;
    const size = /^\w+ \w+ (\d+)\n/.exec(output.toString('latin1', at, start))?.[1];
    at = size === undefined ? start : start + Number(size) + 1;
    if (size !== undefined) texts.set(path, decode(output.subarray(start, at - 1), encoding).text);
  }
  return texts;
}
