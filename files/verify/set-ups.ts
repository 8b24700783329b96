/** The ways in which a file may be meant to be compiled, the likeliest first. */
import { isHeaderPath, languageOf, type Language } from '../../core/languages.ts';
import type { CompilerFlags } from '../compiler-flags.ts';
import { includersOf, type Includer } from '../includers.ts';
import { fileKey } from '../paths.ts';
import { firstError, prepare, runStep, type Recipe, type Unit } from './build.ts';
import { toolchainOf, type Toolchain, type ToolchainOptions } from './toolchain.ts';

export interface Checked extends Omit<Unit, 'includer'> {
  build?: CompilerFlags;
}

export interface SetUpOptions extends ToolchainOptions {
  /** Files that may include it. */
  others?: readonly { path: string; text: string }[];
}

/** Older C compilers only warn of a missing declaration or a wrong pointer, and the program then misbehaves. */
const STRICT_C = ['implicit-function-declaration', 'int-conversion', 'incompatible-pointer-types'].map(
  (warning) => `-Werror=${warning}`,
);
/** In the spellings that older compilers know too. */
const NEWEST_STANDARD: Record<string, string> = { c: '-std=gnu2x', cpp: '-std=gnu++2b' };
const MOST_INCLUDERS = 2;

export class SetUp {
  private readonly unit: Unit;
  private readonly toolchain: Toolchain;
  private readonly folder: string;
  /** Flags that are not the user's own, so this compiler may not know them. */
  private added: readonly string[];
  private readonly errors = new Map<string, string | undefined>();

  constructor(unit: Unit, toolchain: Toolchain, added: readonly string[], folder: string) {
    this.unit = unit;
    this.toolchain = toolchain;
    this.added = added;
    this.folder = folder;
  }

  prepare(text: string): Recipe {
    // The user's `-I` folders are searched first, and their other flags have the last word.
    const { flags } = this.toolchain;
    const first = flags.filter((flag) => /^-I./.test(flag));
    return prepare(
      { ...this.unit, text },
      { ...this.toolchain, flags: [...first, ...this.added, ...flags] },
      this.folder,
    );
  }

  /** The compiler's first error in a version of the file. */
  async errorIn(text: string): Promise<string | undefined> {
    if (!this.errors.has(text)) this.errors.set(text, await this.check(text));
    return this.errors.get(text);
  }

  private async check(text: string): Promise<string | undefined> {
    const listsHeaders = this.unit.includer ? ['-H'] : [];
    const { hasFailed, output } = await runStep([...this.prepare(text).check, ...listsHeaders]);
    if (!hasFailed) return this.readsFileOnDisk(output) ? 'it is also included by another header' : undefined;
    const isUnknown = (flag: string): boolean =>
      /^-(W|m|fopenmp|-target)/.test(flag) && [`'${flag}'`, `‘${flag}’`].some((quoted) => output.includes(quoted));
    if (!this.added.some(isUnknown)) return firstError(output, this.folder);
    this.added = this.added.filter((flag) => !isUnknown(flag));
    return this.check(text);
  }

  /** If the header on disk came first, its include guard hid our version, and nothing was checked. */
  private readsFileOnDisk(output: string): boolean {
    const headers = Array.from(output.matchAll(/^\.+ (.*)$/gm), ([, path]) => fileKey(path));
    const ours = headers.findIndex((path) => path.startsWith(fileKey(this.folder)));
    return headers.slice(0, ours < 0 ? undefined : ours).includes(fileKey(this.unit.path));
  }
}

function standardFlag(standard: string): string {
  // MSVC has a name for the newest.
  return standard === 'ansi' ? '-ansi' : `-std=${standard.replace('c++latest', 'c++2b').replace('clatest', 'c2x')}`;
}

export function* setUpsFor(file: Checked, options: SetUpOptions, folder: string): Generator<SetUp, void> {
  const { build, path, text } = file;
  function* inLanguage(language: Language, includer?: Includer): Generator<SetUp, void> {
    const toolchain = toolchainOf(language, options);
    const unit = { ...file, language, includer };
    if (language === 'java') {
      yield new SetUp(unit, toolchain, [], folder);
      return;
    }
    const standard = build?.standard && language === file.language ? [standardFlag(build.standard)] : [];
    // Without the flag, the names in such a pragma are not looked up.
    const openMp = /\bpragma\s+omp\b/.test(text) ? ['-fopenmp'] : [];
    const added = [...(build?.arguments ?? []), ...standard];
    const strict = [...openMp, ...(language === 'c' ? STRICT_C : [])];
    if (strict.length > 0) yield new SetUp(unit, toolchain, [...added, ...strict], folder);
    yield new SetUp(unit, toolchain, added, folder);
    if (standard.length === 0 && !toolchain.flags.some((flag) => flag.startsWith('-std=')))
      yield new SetUp(unit, toolchain, [...added, ...openMp, NEWEST_STANDARD[language]], folder);
  }
  yield* inLanguage(file.language);
  if (!isHeaderPath(path)) return;
  if (file.language === 'c') yield* inLanguage('cpp');
  for (const includer of includersOf(path, options.others ?? []).slice(0, MOST_INCLUDERS))
    yield* inLanguage(languageOf(includer.path, includer.after) as Language, includer);
}

/** The first set-up in which the original compiles, or why there is none. */
export async function firstThatCompiles(setUps: Iterable<SetUp>, original: string): Promise<SetUp | string> {
  let first: string | undefined;
  for (const setUp of setUps) {
    const error = await setUp.errorIn(original);
    if (error === undefined) return setUp;
    first ??= error;
  }
  return `the original does not compile: ${first}`;
}
