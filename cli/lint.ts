import type { Command } from 'commander';
import { analyse, type Program } from '../core/semantics/program.ts';
import { findingsOf, withFindingsFixed, type Rules } from '../core/style/findings.ts';
import { styleFor, whyNoStyleFor, type Profile } from '../core/style/profile.ts';
import { lineOf, lineStart } from '../core/syntax/lines.ts';
import { releaseTrees } from '../core/syntax/parser.ts';
import { configurationFor } from '../files/configuration.ts';
import { readLike } from '../files/profile.ts';
import { replaceSource, whyNotEditable } from '../files/save.ts';
import { surroundings } from '../files/surroundings.ts';
import { describeCheck, SKIPPED } from '../files/verify/check-result.ts';
import { CompilerReview } from '../files/verify/compiler-check.ts';
import type { SetUpOptions } from '../files/verify/set-ups.ts';
import { addAnalysingCommand, readSources, type AnalysisOptions, type InputSource } from './analysis.ts';
import { printJson, printLine, warn, warnOfLeftOut } from './output.ts';
import { notToChangeInPlace } from './ownership.ts';
import { warnOfRefused } from './restyling-log.ts';

interface Options extends AnalysisOptions {
  like?: string;
  fix?: boolean;
  verify: boolean;
  json?: boolean;
}

/** Saves the fixes, and gives the file as it then is. Without `checking`, no compiler is asked. */
async function fix(source: InputSource, rules: Rules, checking?: SetUpOptions): Promise<Program> {
  const compiler = checking && new CompilerReview(source, checking);
  const unchecked = withFindingsFixed(analyse(source), rules);
  if (unchecked.rewritten === 0) return unchecked.program;
  const { program, rewritten, result } = (await compiler?.review(unchecked)) ?? unchecked;
  if (program.source.text !== source.text) replaceSource(source, program.source.text);
  warnOfRefused(
    source.path,
    result.refused.filter(({ byCompiler }) => byCompiler),
  );
  const check = compiler?.check ?? SKIPPED;
  warn(`${source.path}: ${rewritten} fixed; ${describeCheck(check)}`);
  return program;
}

function listFindings(path: string, program: Program, rules: Rules, { json }: Options): void {
  for (const { attribute, site, to, message } of findingsOf(program, rules)) {
    const [line, column] = [lineOf(program.text, site.start), site.start - lineStart(program.text, site.start) + 1];
    if (json) printJson({ file: path, line, column, attribute: attribute.id, value: site.value, to, message });
    else printLine(`${path}:${line}:${column}: ${message}`);
    process.exitCode = 1;
  }
}

async function run(paths: string[], options: Options): Promise<void> {
  const inputs = readSources(paths, options);
  const leftAlone = notToChangeInPlace(inputs);
  for (const [{ path }, reason] of leftAlone) warnOfLeftOut(`${path}: ${reason}`);
  const own = inputs.filter((input) => !leftAlone.has(input));
  const configurations = own.map(({ path }) => configurationFor(path));
  const profiles = new Map<string, Profile>();
  const told = new Set<string | undefined>();
  const surroundingsBy = new Map<string | undefined, ReturnType<typeof surroundings>>();
  for (const [at, input] of own.entries()) {
    const obstacle = whyNotEditable(input);
    if (obstacle) {
      warn(`${input.path}: not checked: ${obstacle}`);
      process.exitCode = 1;
      continue;
    }
    await releaseTrees();
    const configuration = configurations[at];
    const like = options.like ?? configuration.like;
    const includeFolders = [...(options.include ?? []), ...configuration.include];
    if (like !== undefined && !profiles.has(like))
      profiles.set(like, await readLike(like, includeFolders, warnOfLeftOut, options.encoding));
    const profile = profiles.get(like ?? '');
    const gap = profile && whyNoStyleFor(profile, input.language, like as string);
    if (gap && !told.has(gap)) warn(gap);
    told.add(gap);
    const rules = { ...configuration, target: profile && styleFor(profile, input.language) };
    const surroundingsOf = surroundingsBy.getOrInsertComputed(configuration.path, () =>
      surroundings(includeFolders, options.encoding),
    );
    const source = { ...input, ...surroundingsOf(input) };
    const checking = options.verify ? { includeFolders, others: inputs } : undefined;
    listFindings(source.path, options.fix ? await fix(source, rules, checking) : analyse(source), rules, options);
  }
}

export function addLint(program: Command): void {
  addAnalysingCommand(program, 'lint', 'list where files depart from their own habits, or from a chosen style')
    .option('--like <path>', 'the style to hold them to: a file, a folder or a profile')
    .option('--fix', 'apply the fixes, and list what is left')
    .option('--no-verify', "with --fix, skip the compiler's check")
    .action(run);
}
