import { spawnSync } from 'node:child_process';

export type Dialect = 'iso-c' | 'c' | 'c++';

const FLAGS: Record<Dialect, string[]> = {
  'iso-c': ['-xc', '-std=c11'],
  c: ['-xc', '-std=gnu2x', '-D_GNU_SOURCE'],
  'c++': ['-xc++', '-std=gnu++23', '-fcoroutines'],
};

function gcc(dialect: Dialect, source: string, flags: string[]): { stdout: string; stderr: string } {
  const options = {
    input: source,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    env: { ...process.env, LC_ALL: 'C' },
  } as const;
  const result = spawnSync('gcc', ['-w', ...FLAGS[dialect], ...flags, '-'], options);
  if (result.error) throw result.error;
  if (result.stderr.includes('fatal error')) throw new Error(result.stderr);
  return result;
}

function including(headers: Iterable<string>): string {
  return [...headers].map((header) => `#include <${header}>\n`).join('');
}

/** Names that the implementation reserves are known by their spelling, so the tables leave them out. */
function unreserved(names: string[]): string[] {
  return [...new Set(names)].filter((name) => !/^_[_A-Z]/.test(name));
}

export function macrosOf(dialect: Dialect, headers: Iterable<string>): string[] {
  const { stdout } = gcc(dialect, including(headers), ['-E', '-dM']);
  return unreserved(stdout.match(/(?<=^#define )\w+/gm) ?? []);
}

/** The library spells its locals and parameters with reserved names, so what remains is what it offers or looks up. */
export function identifiersOf(dialect: Dialect, headers: Iterable<string>): string[] {
  const { stdout } = gcc(dialect, including(headers), ['-E', '-P']);
  const code = stdout.replace(/^#.*|L?"(\\.|[^"\\\n])*"|L?'(\\.|[^'\\\n])+'/gm, ' ');
  return unreserved(code.match(/\b[A-Za-z_]\w*/g) ?? []);
}

/** The candidates that the headers declare in a C++ namespace; the global one is ''. */
export function declaredIn(namespace: string, headers: Iterable<string>, candidates: string[]): string[] {
  const probes = candidates.map((name, index) => `namespace p${index} { using ${namespace}::${name}; }\n`);
  const { stderr } = gcc('c++', `${including(headers)}#line 1 "probe"\n${probes.join('')}`, [
    '-fsyntax-only',
    '-fno-diagnostics-show-caret',
    '-ftrack-macro-expansion=0',
  ]);
  // A namespace cannot be named in a using-declaration, but that complaint shows that it exists.
  const failed = new Set(stderr.match(/(?<=^probe:)\d+(?=:\d+: error: (?!using-declaration may not name))/gm));
  return candidates.filter((_, index) => !failed.has(String(index + 1)));
}
