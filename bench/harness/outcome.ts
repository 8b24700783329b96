import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Language } from '../../core/languages.ts';
import { observe, type Behaviour } from '../../files/verify/behaviour.ts';
import { buildError, prepare } from '../../files/verify/build.ts';
import { fillFolder, inTemporaryFolder } from '../../files/verify/folders.ts';
import type { Command } from '../../files/verify/process.ts';
import { cached } from './cache.ts';
import { javacError, QUICK_JVM } from './javac.ts';
import { precompiledHeaderFlags, toolchainId, TOOLCHAINS } from './toolchains.ts';

/** A program that stands alone: of the files around it, it sees only `headers`. */
export interface Subject {
  text: string;
  language: Language;
  encoding?: string;
  /** The file's name, where it matters, as for a header. */
  name?: string;
  headers?: Record<string, string>;
  /** For the compiler, after the usual ones. */
  flags?: readonly string[];
  /** Without it the program is only compiled. */
  stdin?: string;
  inputNames?: readonly string[];
}

export interface Trial {
  /** Processor time, which a busy machine does not use up. */
  seconds?: number;
  /** Another number gives another run, and not the remembered one. */
  round?: number;
  /** Stops a C or C++ program that touches memory that is not its own. */
  sanitize?: boolean;
  /** Rejects the C that older compilers only warn of, such as a call to a function whose header has gone. */
  strict?: boolean;
}

/** Neither is there for a program that compiled and was not run. */
export interface Outcome {
  error?: string;
  behaviour?: Behaviour;
}

export const FILE_NAMES: Record<Language, string> = { c: 'main.c', cpp: 'main.cpp', java: 'Main.java' };

const SANITIZERS = ['-fsanitize=address,bounds,return', '-fno-sanitize-recover=all', '-D_GLIBCXX_ASSERTIONS'];
const STRICT = ['implicit-function-declaration', 'implicit-int', 'int-conversion', 'incompatible-pointer-types'];
const MEMORY_MB = 2048;
const FILE_BLOCKS = 65536;
const WALL_TIME_FACTOR = 15;
const ENVIRONMENT = {
  PATH: process.env.PATH,
  // Fresh heap memory is not zero.
  MALLOC_PERTURB_: '165',
  ASAN_OPTIONS: `detect_leaks=0:hard_rss_limit_mb=${MEMORY_MB}`,
};

function limited(
  [program, ...args]: Command,
  { language, flags }: Subject,
  { seconds, sanitize }: Required<Trial>,
): Command {
  // The JVM and the sanitizer reserve far more addresses than they use, so they have limits of their own.
  const isSanitized = sanitize || flags?.includes('-fsanitize=address');
  const memory = language === 'java' || isSanitized ? [] : [`-v ${MEMORY_MB * 1024}`];
  const limits = [`-t ${seconds}`, `-f ${FILE_BLOCKS}`, '-c 0', ...memory].map((limit) => `ulimit -S ${limit};`);
  const options = language === 'java' ? [...QUICK_JVM, `-Xmx${MEMORY_MB}m`] : [];
  return ['sh', '-c', `${limits.join(' ')} exec "$@"`, 'sh', program, ...options, ...args];
}

async function tryOut(subject: Subject, trial: Required<Trial>, folder: string): Promise<Outcome> {
  const { text, language, encoding = 'utf8', name = FILE_NAMES[language], stdin, inputNames } = subject;
  const path = join(fillFolder(join(folder, 'project'), subject.headers), name);
  const toolchain = TOOLCHAINS[language];
  const extra = trial.sanitize ? SANITIZERS : await precompiledHeaderFlags(text, language);
  const portable = language === 'java' ? ['-cp', join(folder, 'project')] : [`-fmacro-prefix-map=${folder}=.`];
  const warnings = trial.strict ? STRICT.map((warning) => `-Werror=${warning}`) : [];
  const flags = [...toolchain.flags, ...warnings, ...extra, ...portable, ...(subject.flags ?? [])];
  const { compile, link, start } = prepare({ text, language, encoding, path }, { ...toolchain, flags }, folder);
  const runs = start && stdin !== undefined;
  let error: string | undefined;
  if (language === 'java') error = await javacError(compile, folder);
  else if (!runs || !link) error = await buildError([...compile, '-fsyntax-only'], folder);
  else error = (await buildError(compile, folder)) ?? (await buildError(link, folder));
  if (error || !runs) return { error };
  const conditions = { stdin, inputNames, env: ENVIRONMENT, timeLimit: trial.seconds * WALL_TIME_FACTOR };
  const behaviour = await observe(limited(start, subject, trial), folder, conditions);
  return { behaviour: behaviour.status === 'SIGXCPU' ? { ...behaviour, status: 'timeout' } : behaviour };
}

export const CONCURRENCY = availableParallelism();
const inTurn = pLimit(CONCURRENCY);

/** Compiles a program and runs it on its input, or remembers having done so. Call it as often at once as you like. */
export function outcomeOf(
  subject: Subject,
  { seconds = 10, round = 0, sanitize = false, strict = false }: Trial = {},
): Promise<Outcome> {
  const { text, language, encoding, name, headers, flags, stdin, inputNames } = subject;
  const trial = { seconds, round, sanitize, strict };
  const key = [toolchainId(language), text, encoding, name, headers, flags, stdin, inputNames, trial];
  return cached(key, () => inTurn(() => inTemporaryFolder((folder) => tryOut(subject, trial, folder))));
}
