import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { seededRandom, shuffled } from '../../core/random.ts';
import { tokenize } from '../../core/syntax/tokens.ts';
import { readSource, sourcesAt } from '../../files/sources.ts';
import { difference, withoutStderr } from '../../files/verify/behaviour.ts';
import { corpusFolder, type CorpusName } from '../corpora.ts';
import { outcomeOf } from '../harness/outcome.ts';
import type { Specimen } from './specimen.ts';

/** The files of a corpus in a seeded order, read as they are asked for. They have no input, so they are not run. */
export function* programsOf(corpus: CorpusName, seed: number): Generator<Specimen> {
  for (const path of shuffled(sourcesAt(corpusFolder(corpus)), seededRandom(seed))) {
    const { text, language, encoding } = readSource(path);
    yield {
      title: `${corpus}/${basename(path)}`,
      text,
      language,
      encoding,
      wholeProgram: !corpus.startsWith('github'),
    };
  }
}

const MAX_INPUT_NAMES = 60;
const FILE_NAME = /^(?!\.+$)[\w .:()\\-]{1,100}$/;

/** Starts other programs, opens sockets, deletes files, or names a path outside its own folder. */
const REACHES_OUT =
  /\b(?:system|popen|fork|exec\w{0,3}|socket|unlink|rmdir|delete\w*|kill)\s*\(|\b(?:ProcessBuilder|Socket|URL)\b|"(?:\/\w|~|\.\.[/"])|user\.home/;

/** Strings that may name the input file, alone or with an extension that is a string too. */
function inputNamesIn({ text, language }: Specimen): string[] {
  const strings = tokenize(text, language).flatMap((token) => (token.kind === 'string' ? token.text.slice(1, -1) : []));
  const names = [...new Set(strings)]
    .map((name) => name.replaceAll('\\\\', '\\'))
    .filter((name) => FILE_NAME.test(name));
  const extensions = names.filter((name) => /\.(in|txt)$/.test(name));
  const joined = extensions.flatMap((extension) => names.map((name) => name + extension));
  return [...new Set([...extensions, ...names, ...joined])].slice(0, MAX_INPUT_NAMES);
}

/** A Code Jam program with its problem's input, if it ends quickly, answers, and gives the same answer twice. */
export async function runnable(program: Specimen): Promise<Specimen | undefined> {
  const problem = /\d+_\d+/.exec(basename(program.title))?.[0];
  const input = join(corpusFolder('gcj-inputs'), `${problem}.in`);
  if (!existsSync(input) || REACHES_OUT.test(program.text)) return undefined;
  const specimen = { ...program, stdin: readFileSync(input, 'utf8'), inputNames: inputNamesIn(program) };
  // A fifth of what a variant gets, since a rewrite may be slower.
  const { behaviour: first } = await outcomeOf(specimen, { seconds: 2 });
  if (first?.status !== 0 || (first.stdout === '' && Object.keys(first.files).length === 0)) return undefined;
  const { behaviour: second } = await outcomeOf(specimen);
  return second && !difference(withoutStderr(first), withoutStderr(second)) ? specimen : undefined;
}

export async function compilable(program: Specimen): Promise<Specimen | undefined> {
  return (await outcomeOf(program)).error ? undefined : program;
}

/** Whether it reads or writes out of bounds on its input, so that nothing says what it should print. */
export async function isUndefined(specimen: Specimen): Promise<boolean> {
  if (specimen.language === 'java' || specimen.stdin === undefined) return false;
  const { behaviour } = await outcomeOf(specimen, { sanitize: true, seconds: 30 });
  return /ERROR: AddressSanitizer|runtime error:|Assertion '.*' failed/.test(behaviour?.stderr ?? '');
}
