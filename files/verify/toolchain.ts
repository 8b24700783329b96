import { resolve } from 'node:path';
import { UserError } from '../../core/errors.ts';
import type { Language } from '../../core/languages.ts';
import { splitCommand } from '../command-line.ts';
import type { Command } from './process.ts';

export interface Toolchain {
  compiler: Command;
  flags: readonly string[];
  /** Flags for linking only. */
  libraries: readonly string[];
}

export interface ToolchainOptions {
  /** A command and its flags are split into words as a shell would, but no shell sees them. */
  compiler?: string;
  flags?: string;
  includeFolders?: readonly string[];
}

/** The variables are those that `make` reads. Not every MinGW has a `cc`. */
const SETTINGS = {
  c: { variable: 'CC', usual: 'cc', onWindows: 'gcc', flags: ['CPPFLAGS', 'CFLAGS'] },
  cpp: { variable: 'CXX', usual: 'c++', onWindows: 'g++', flags: ['CPPFLAGS', 'CXXFLAGS'] },
  java: { variable: 'JAVAC', usual: 'javac', onWindows: 'javac', flags: ['JAVACFLAGS'] },
};

function wordsOf(line = ''): string[] {
  return splitCommand(line).map((word) => {
    if (typeof word === 'string') return word;
    throw new UserError(`"${line}" needs a shell, and the compiler is run without one`);
  });
}

/** The user's compiler and flags: those given, or else the environment's. */
export function toolchainOf(language: Language, given: ToolchainOptions): Toolchain {
  const { env } = process;
  const settings = SETTINGS[language];
  const usual = process.platform === 'win32' ? settings.onWindows : settings.usual;
  const compiler = wordsOf(given.compiler?.trim() || env[settings.variable]?.trim() || usual);
  const flags = given.flags === undefined ? settings.flags.flatMap((name) => wordsOf(env[name])) : wordsOf(given.flags);
  const includes = language === 'java' ? [] : (given.includeFolders ?? []).map((folder) => `-I${resolve(folder)}`);
  return {
    compiler,
    flags: [...includes, ...flags],
    libraries: [...wordsOf(env.LDFLAGS), ...wordsOf(env.LDLIBS ?? '-lm')],
  };
}
