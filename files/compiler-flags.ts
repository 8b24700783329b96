/** Picks out of a build's command what decides how a file is read. Nothing that could make a compiler run code gets through. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { BuildFlags } from '../core/source.ts';

export interface CompilerFlags extends BuildFlags {
  /** In the order in which the compiler searches them. */
  includeFolders: string[];
  /** For GCC or Clang, with absolute paths. It leaves the standard out. */
  arguments: string[];
}

/** In the order of the search. */
const FOLDER_FLAGS = ['-iquote', '-I', '-isystem', '-idirafter'];
/** MSVC's spellings, which may also start with a slash. */
const SYNONYMS: Record<string, string> = { '-external:I': '-isystem', '-imsvc': '-isystem', '-FI': '-include' };
const WITH_VALUE = /^(-(?:iquote|isystem|idirafter|isysroot|include|imacros|imsvc|external:I|target|FI|[IDU]))(.*)/s;
/** These pass their value to another program, or name a precompiled header. */
const WITH_SKIPPED_VALUE = /^-(?:X\w+|mllvm|include-pch|o|MF|MT|MQ)$/;
const STANDARD = /^--?std[=:]([\w+:]+)$/;
const PLAIN = /^(?:-W(?![pal],)[\w+=-]+|-w|-pedantic(?:-errors)?|-fopenmp(?:-simd)?|-m[\w.+=-]+|--target=[\w.-]+)$/;
const DEFINITION = /^([A-Za-z_$][\w$]*(?:\([^()]*\))?)(?:=([^\r\n]*))?$/;
const MSVC = /(?:^|[\\/])(?:clang-)?cl(?:\.exe)?$/i;

/** Each flag with its value, which may be joined to it or be the next word. */
function* flagsIn([compiler = '', ...words]: readonly string[]): Generator<[flag: string, value?: string]> {
  const isMsvc = MSVC.test(compiler);
  for (let at = 0; at < words.length; at++) {
    const word = isMsvc ? words[at].replace(/^\//, '-') : words[at];
    const [, flag, joined] = WITH_VALUE.exec(word) ?? [];
    if (WITH_SKIPPED_VALUE.test(word)) at++;
    else if (flag) yield [SYNONYMS[flag] ?? flag, joined || (words[++at] ?? '')];
    // MSVC's warnings are not GCC's.
    else if (!isMsvc || STANDARD.test(word)) yield [word];
  }
}

/** `folder` is where the command runs. */
export function compilerFlagsOf(command: readonly string[], folder: string): CompilerFlags {
  const folders: [flag: string, path: string][] = [];
  const definitions: string[] = [];
  const forced: string[] = [];
  const kept: string[] = [];
  let standard: string | undefined;
  for (const [flag, value] of flagsIn(command)) {
    if (value === undefined) {
      standard = flag === '-ansi' ? 'ansi' : (STANDARD.exec(flag)?.[1] ?? standard);
      if (PLAIN.test(flag)) kept.push(flag);
    } else if (flag === '-D' || flag === '-U') {
      const [, name, body = '1'] = DEFINITION.exec(value) ?? [];
      if (!name) continue;
      definitions.push(flag === '-D' ? `#define ${name} ${body}` : `#undef ${name}`);
      kept.push(flag + value);
    } else if (flag === '-include' || flag === '-imacros') {
      // A compiler looks in its working folder first, and then in the include folders. It reads `@name` as more flags.
      const isSearchedFor = /^\w/.test(value) && !existsSync(resolve(folder, value));
      const header = isSearchedFor ? value : resolve(folder, value);
      forced.push(`#include "${header}"`);
      kept.push(flag, header);
    } else if (flag === '-target') {
      if (PLAIN.test(`--target=${value}`)) kept.push(`--target=${value}`);
    } else {
      const path = resolve(folder, value);
      folders.push([flag, path]);
      kept.push(flag, path);
    }
  }
  const includeFolders = FOLDER_FLAGS.flatMap((kind) => folders.flatMap(([flag, path]) => (flag === kind ? path : [])));
  return { prelude: [...definitions, ...forced].join('\n'), standard, includeFolders, arguments: kept };
}
