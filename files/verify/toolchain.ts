import { parse } from 'shell-quote';
import { UserError } from '../../core/errors';
import type { Language } from '../../core/languages';
import type { Command } from './process';

export interface Toolchain {
  compiler: Command;
  flags: readonly string[];
  /** Flags for linking only. */
  libraries: readonly string[];
}

/** The variables are those that `make` reads. */
const SETTINGS = {
  c: { variable: 'CC', usual: 'cc', flags: ['CPPFLAGS', 'CFLAGS'] },
  cpp: { variable: 'CXX', usual: 'c++', flags: ['CPPFLAGS', 'CXXFLAGS'] },
  java: { variable: 'JAVAC', usual: 'javac', flags: ['JAVACFLAGS'] },
};

/** Splits as a shell would, but expands and runs nothing. */
function wordsOf(line = ''): string[] {
  const escape = process.platform === 'win32' ? '^' : '\\';
  return parse(line, (name) => `$${name}`, { escape }).map((word) => {
    if (typeof word === 'string') return word;
    if ('pattern' in word) return word.pattern;
    throw new UserError(`"${line}" needs a shell, and the compiler is run without one`);
  });
}

/** The user's compiler and flags: those given, or else the environment's. */
export function toolchainOf(
  language: Language,
  given: { compiler?: string; flags?: string; includeFolders?: readonly string[] },
): Toolchain {
  const { env } = process;
  const settings = SETTINGS[language];
  const compiler = wordsOf(given.compiler?.trim() || env[settings.variable]?.trim() || settings.usual);
  const flags = given.flags === undefined ? settings.flags.flatMap((name) => wordsOf(env[name])) : wordsOf(given.flags);
  const includes = language === 'java' ? [] : (given.includeFolders ?? []).map((folder) => `-I${folder}`);
  return {
    compiler,
    flags: [...includes, ...flags],
    libraries: [...wordsOf(env.LDFLAGS), ...wordsOf(env.LDLIBS ?? '-lm')],
  };
}
