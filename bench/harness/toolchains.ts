import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../core/languages.ts';
import { writeWhole } from '../../files/atomic.ts';
import { buildError } from '../../files/verify/build.ts';
import type { Toolchain } from '../../files/verify/toolchain.ts';
import { CACHE, digest } from './cache.ts';

// Uninitialised locals get a fixed value that is not zero: a lost initialiser shows, and stack layout does not.
const NATIVE = ['-O0', '-pipe', '-ftrivial-auto-var-init=pattern'];

export const C_STANDARD = 'gnu11';

export const TOOLCHAINS: Record<Language, Toolchain> = {
  c: { compiler: ['gcc'], flags: [`-std=${C_STANDARD}`, ...NATIVE], libraries: ['-lm'] },
  cpp: { compiler: ['g++'], flags: ['-std=gnu++17', '-w', ...NATIVE], libraries: ['-pthread'] },
  java: { compiler: ['javac'], flags: ['-nowarn'], libraries: [] },
};

const identities = new Map<Language, string>();

/** Changes with the compiler's version and flags. */
export function toolchainId(language: Language): string {
  const { compiler, flags } = TOOLCHAINS[language];
  const reporter = language === 'java' ? 'java' : compiler[0];
  const id = identities.get(language) ?? digest([execFileSync(reporter, ['--version']).toString(), flags]);
  identities.set(language, id);
  return id;
}

async function precompile(): Promise<string> {
  const folder = join(CACHE, 'precompiled', toolchainId('cpp'));
  const header = join(folder, 'bits', 'stdc++.h');
  if (existsSync(`${header}.gch`)) return folder;
  mkdirSync(join(folder, 'bits'), { recursive: true });
  // Where a program does something first that rules the precompiled form out, GCC reads this, and so the real one.
  writeWhole(header, '#include_next <bits/stdc++.h>\n');
  const { compiler, flags } = TOOLCHAINS.cpp;
  const partial = `${header}.${process.pid}`;
  const error = await buildError([...compiler, ...flags, '-x', 'c++-header', header, '-o', partial], folder);
  if (!error) renameSync(partial, `${header}.gch`);
  return folder;
}

let precompiled: Promise<string> | undefined;

/** Flags that make a program with `bits/stdc++.h` compile several times faster, and to the same thing. */
export async function precompiledHeaderFlags(text: string, language: Language): Promise<string[]> {
  if (language !== 'cpp' || !text.includes('bits/stdc++.h')) return [];
  return ['-I', await (precompiled ??= precompile())];
}
