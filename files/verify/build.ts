import { basename, delimiter, dirname, join, resolve, sep } from 'node:path';
import { isHeaderPath, type Language } from '../../core/languages.ts';
import type { Includer } from '../includers.ts';
import { encode, UNKNOWN_ENCODING, type TextFile } from '../text.ts';
import { fillFolder } from './folders.ts';
import { outlineOf } from './outline.ts';
import { runProcess, type Command } from './process.ts';
import type { Toolchain } from './toolchain.ts';

/** A text to build as if it were the file at `path`, which is neither read nor written. */
export interface Unit extends TextFile {
  path: string;
  language: Language;
  /** For a header that does not compile alone. */
  includer?: Includer;
}

export interface Recipe {
  compile: Command;
  /** Like `compile`, but it only looks for errors, and runs no code of the user's. */
  check: Command;
  /** These two are absent for a file with no `main`, and Java has no linking. */
  link?: Command;
  start?: Command;
}

const COMPILE_SECONDS = 300;
const CLASS_PATH_FLAGS = ['-cp', '-classpath', '--class-path'];

/** The bytes that a compiler reads right: UTF-8, unless the encoding is not known or the user's flags name it. */
function bytesOf(unit: Unit, flags: readonly string[]): Uint8Array {
  const isNamed = flags.some((flag) => /^-(finput-charset=|encoding$)/.test(flag));
  return encode(isNamed || unit.encoding === UNKNOWN_ENCODING ? unit : { ...unit, encoding: 'utf8' });
}

function nativeRecipe(unit: Unit, { compiler, flags, libraries }: Toolchain, folder: string): Recipe {
  // GCC would read more flags from the file that such a name points to.
  const name = basename(unit.path).replace(/^@/, '_');
  const isHeader = isHeaderPath(name);
  // A header is compiled as its users do: on its own, `#pragma once` and unused definitions draw warnings.
  const entry = isHeader ? `${name}.user` : name;
  const { path: user = unit.path, before = '', after = '\n' } = unit.includer ?? {};
  const files = { [entry]: `${before}#include "${name}"${after}`, [name]: bytesOf(unit, flags) };
  const sources = fillFolder(join(folder, 'source'), files);
  const [object, program] = [join(folder, 'program.o'), join(folder, 'program.exe')];
  const quoted = [...new Set([unit.path, user].map((path) => `-iquote${dirname(resolve(path))}`))];
  const input = ['-x', unit.language === 'c' ? 'c' : 'c++', join(sources, entry)];
  const compile = [...compiler, ...quoted, ...flags, '-c', ...input, '-o', object];
  const check = [...compiler, ...quoted, ...flags, '-fsyntax-only', ...input];
  if (isHeader || !outlineOf(unit.text, unit.language).hasMain) return { compile, check };
  return { compile, check, link: [...compiler, object, ...flags, ...libraries, '-o', program], start: [program] };
}

/** Where the file's package starts. In Maven's and Gradle's layout, tests see the main sources too. */
function sourceRoots(path: string, packagePath: readonly string[]): string[] {
  const beside = dirname(resolve(path));
  const root = beside.endsWith(sep + join(...packagePath)) ? resolve(beside, ...packagePath.map(() => '..')) : beside;
  return root.endsWith(join(sep, 'src/test/java')) ? [root, resolve(root, '../../main/java')] : [root];
}

function javaRecipe(unit: Unit, { compiler, flags }: Toolchain, folder: string): Recipe {
  const { packagePath, publicType, mainClass } = outlineOf(unit.text, 'java');
  const name = join(
    ...packagePath,
    publicType ? `${publicType}.java` : basename(unit.path).replace(/\.java$/i, '.java'),
  );
  // Its neighbours are in its encoding too, and Java's names for encodings are not ours. Latin-1 reads any bytes.
  const isLatin1 = unit.encoding !== 'utf8' && !flags.includes('-encoding');
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const content = isLatin1 ? unit.text.replace(/[\x80-\uffff]/g, escape) : bytesOf(unit, flags);
  const sources = fillFolder(join(folder, 'source'), { [name]: content });
  const classes = fillFolder(join(folder, 'classes'));
  // In a module, the file itself must be on the source path.
  const sourcePath = [sources, ...sourceRoots(unit.path, packagePath)].join(delimiter);
  const defaults = ['-encoding', isLatin1 ? 'ISO-8859-1' : 'UTF-8', '-sourcepath', sourcePath];
  // Annotation processors and plug-ins are code. Plug-ins start by themselves, unless their path is an empty folder.
  const noProcessors = ['-proc:none', '-processorpath', classes];
  const asksForProcessors = flags.some((flag) => /^-(-?proc|Xplugin)/.test(flag));
  const output = ['-d', classes, join(sources, name)];
  const compile = [...compiler, ...defaults, ...(asksForProcessors ? [] : noProcessors), ...flags, ...output];
  const plainFlags = flags.filter((flag) => !flag.startsWith('-Xplugin'));
  const check = [...compiler, ...defaults, ...plainFlags, ...noProcessors, '-implicit:none', ...output];
  if (!mainClass) return { compile, check };

  const given = flags.findLast((_, at) => CLASS_PATH_FLAGS.includes(flags[at - 1])) ?? process.env.CLASSPATH ?? '.';
  const classPath = [classes, ...given.split(delimiter).map((entry) => resolve(entry))].join(delimiter);
  const java = /javac(\.exe)?$/.test(compiler[0]) ? compiler[0].replace(/c(\.exe)?$/, '$1') : 'java';
  const launcher = basename(java) === java ? java : resolve(java);
  const preview = flags.filter((flag) => flag === '--enable-preview');
  return { compile, check, start: [launcher, ...preview, '-Dfile.encoding=UTF-8', '-cp', classPath, mainClass] };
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

/** Runs a step of a recipe, in our own working folder, which relative paths in flags start from. */
export async function runStep(step: Command): Promise<{ hasFailed: boolean; output: string }> {
  const { status, stdout, stderr } = await runProcess(step, { timeLimit: COMPILE_SECONDS });
  if (status === 'missing') throw new MissingCommand(step);
  if (status === 'timeout') return { hasFailed: true, output: `the compiler ran for more than ${COMPILE_SECONDS} s` };
  return { hasFailed: status !== 0, output: `${stderr}\n${stdout}` };
}

export async function buildError(step: Command, folder: string): Promise<string | undefined> {
  const { hasFailed, output } = await runStep(step);
  return hasFailed ? firstError(output, folder) : undefined;
}
