import { basename, delimiter, dirname, join, resolve, sep } from 'node:path';
import { isHeaderPath, type Language } from '../../core/languages.ts';
import { encode, type TextFile } from '../text.ts';
import { fillFolder } from './folders.ts';
import { outlineOf } from './outline.ts';
import { runProcess, type Command } from './process.ts';
import type { Toolchain } from './toolchain.ts';

/** A text to build as if it were the file at `path`, which is neither read nor written. */
export interface Unit extends TextFile {
  path: string;
  language: Language;
}

export interface Recipe {
  compile: Command;
  /** These two are absent for a file with no `main`, and Java has no linking. */
  link?: Command;
  start?: Command;
}

const COMPILE_SECONDS = 300;
const JAVA_CHARSETS: Record<string, string> = { utf8: 'UTF-8', binary: 'ISO-8859-1' };
const CLASS_PATH_FLAGS = ['-cp', '-classpath', '--class-path'];

function nativeRecipe(unit: Unit, { compiler, flags, libraries }: Toolchain, folder: string): Recipe {
  const name = basename(unit.path);
  const isHeader = isHeaderPath(name);
  // A header is compiled as its users do: on its own, `#pragma once` and unused definitions draw warnings.
  const entry = isHeader ? `${name}.user` : name;
  const sources = fillFolder(join(folder, 'source'), { [entry]: `#include "${name}"\n`, [name]: encode(unit) });
  const [object, program] = [join(folder, 'program.o'), join(folder, 'program.exe')];
  const input = ['-x', unit.language === 'c' ? 'c' : 'c++', join(sources, entry)];
  const compile = [...compiler, '-iquote', dirname(resolve(unit.path)), ...flags, '-c', ...input, '-o', object];
  if (isHeader || !outlineOf(unit.text, unit.language).hasMain) return { compile };
  return { compile, link: [...compiler, object, ...flags, ...libraries, '-o', program], start: [program] };
}

function javaRecipe(unit: Unit, { compiler, flags }: Toolchain, folder: string): Recipe {
  const { packagePath, publicType, mainClass } = outlineOf(unit.text, 'java');
  const name = publicType ? `${publicType}.java` : basename(unit.path).replace(/\.java$/i, '.java');
  const sources = fillFolder(join(folder, 'source'), { [name]: encode(unit) });
  const classes = fillFolder(join(folder, 'classes'));
  const beside = dirname(resolve(unit.path));
  const root = beside.endsWith(sep + join(...packagePath)) ? resolve(beside, ...packagePath.map(() => '..')) : beside;
  const encoding = JAVA_CHARSETS[unit.encoding] ?? unit.encoding;
  // An annotation processor is code, and compiling runs none unless the user's flags ask for it.
  const processing = flags.some((flag) => /^--?proc/.test(flag)) ? [] : ['-proc:none'];
  const defaults = ['-encoding', encoding, '-sourcepath', root, ...processing];
  const compile = [...compiler, ...defaults, ...flags, '-d', classes, join(sources, name)];
  if (!mainClass) return { compile };

  const given = flags.findLast((_, at) => CLASS_PATH_FLAGS.includes(flags[at - 1])) ?? process.env.CLASSPATH ?? '.';
  const classPath = [classes, ...given.split(delimiter).map((entry) => resolve(entry))].join(delimiter);
  const java = /javac(\.exe)?$/.test(compiler[0]) ? compiler[0].replace(/c(\.exe)?$/, '$1') : 'java';
  const launcher = basename(java) === java ? java : resolve(java);
  const preview = flags.filter((flag) => flag === '--enable-preview');
  return { compile, start: [launcher, ...preview, '-Dfile.encoding=UTF-8', '-cp', classPath, mainClass] };
}

/** Writes the text below `folder`, and gives the commands that build and start it there. */
export function prepare(unit: Unit, toolchain: Toolchain, folder: string): Recipe {
  return (unit.language === 'java' ? javaRecipe : nativeRecipe)(unit, toolchain, folder);
}

/** The line of a compiler's output that says most, without our temporary folder in it. */
export function firstError(output: string, folder: string): string {
  const lines = output.split(/\r?\n/).filter((line) => line.trim());
  const line = lines.find((each) => /error:|undefined (reference|symbol)/i.test(each)) ?? lines[0] ?? 'no message';
  return line.replaceAll(join(folder, 'source', '/'), '').replaceAll(join(folder, '/'), '');
}

export class MissingCommand extends Error {
  constructor([program]: Command) {
    super(`\`${program}\` was not found, or cannot be run`);
  }
}

/** Runs a step of a recipe, in our own working folder, which relative paths in flags start from. Gives its error. */
export async function buildError(step: Command, folder: string): Promise<string | undefined> {
  const { status, stdout, stderr } = await runProcess(step, { timeLimit: COMPILE_SECONDS });
  if (status === 'missing') throw new MissingCommand(step);
  if (status === 'timeout') return `the compiler ran for more than ${COMPILE_SECONDS} s`;
  return status === 0 ? undefined : firstError(`${stderr}\n${stdout}`, folder);
}
