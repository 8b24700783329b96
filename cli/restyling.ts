/** What `rewrite`, `imitate` and `hide` share: verifying a new text, delivering it and reporting on it. */
import { Option, type Command } from 'commander';
import { createTwoFilesPatch } from 'diff';
import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { attributeFor } from '../core/attributes/index.ts';
import { UserError } from '../core/errors.ts';
import type { Source } from '../core/source.ts';
import type { Restyled } from '../core/style/draft.ts';
import { releaseTrees } from '../core/syntax/parser.ts';
import type { Prediction } from '../core/verdicts.ts';
import { summaryOf } from '../core/verdicts.ts';
import type { Input } from '../files/inputs.ts';
import { replaceSource, saveText } from '../files/save.ts';
import { encode } from '../files/text.ts';
import { DEFAULT_TIME_LIMIT, verify, type Verdict } from '../files/verify/index.ts';
import { addAnalysingCommand, type AnalysisOptions } from './analysis.ts';
import { needOwnDestinations } from './destinations.ts';
import { printJson, printLine, warn } from './output.ts';

export interface RestylingOptions extends AnalysisOptions {
  diff?: boolean;
  check?: boolean;
  write?: boolean;
  outDir?: string;
  json?: boolean;
  verify?: boolean;
  stdin?: string;
  compiler?: string;
  flags?: string;
  timeLimit?: number;
}

export interface Outcome extends Restyled {
  before?: Prediction;
  after?: Prediction;
  /** Why the aim was missed, if it was. */
  failure?: string;
}

export function addRestylingCommand(program: Command, name: string, description: string): Command {
  const verifying = (flags: string, help: string): Option => new Option(flags, help).implies({ verify: true });
  return addAnalysingCommand(program, name, description)
    .option('--diff', 'print the changes as a unified diff')
    .addOption(
      new Option('--check', 'list the files that would change, and exit 1 if any would').conflicts(['write', 'outDir']),
    )
    .addOption(new Option('--write', 'replace the files').conflicts('outDir'))
    .option('--out-dir <folder>', 'write every file, changed or not, below this folder')
    .option('--unsafe', 'allow the rewrites that change behaviour')
    .option('--verify', 'compile the original and the result, and write no result that fails')
    .option('--no-verify', "skip the compiler's check")
    .addOption(verifying('--stdin <file>', 'verify by also running both on this input'))
    .addOption(verifying('--compiler <command>', 'the compiler to verify with'))
    .addOption(verifying('--flags <flags>', "the compiler's flags"))
    .addOption(verifying('--time-limit <seconds>', `for each run (default: ${DEFAULT_TIME_LIMIT})`).argParser(Number));
}

function diffOf({ path: given, text }: Input, after: string): string {
  // A diff would quote a name with backslashes.
  const path = given.replaceAll(sep, '/');
  return after === text
    ? ''
    : createTwoFilesPatch(path, path, text, after, undefined, undefined, { context: 3 }).replace(
        /^(Index: .*\n)?=+\n/,
        '',
      );
}

function deliver(input: Input, text: string, { diff, check, write, outDir, json }: RestylingOptions): void {
  const { encoding } = input;
  if (write && text !== input.text) replaceSource(input, text);
  if (outDir !== undefined) saveText(join(outDir, input.name), { text, encoding });
  if (json) return;
  if (diff)
    process.stdout.write(
      encode({ text: diffOf(input, text), encoding: encoding.startsWith('utf') ? 'utf8' : encoding }),
    );
  else if (check && text !== input.text) printLine(input.path);
  else if (!check && !write && outDir === undefined) process.stdout.write(encode({ text, encoding }));
}

function report({ path }: Input, { rewritten, refused, notes, before, after }: Outcome, verdict?: Verdict): void {
  for (const { line, attribute, reason } of refused)
    warn(`${path}:${line}: ${attributeFor(attribute).name} refused: ${reason}`);
  const verified = verdict?.ok
    ? `; both ${verdict.ran ? 'compile, and do the same on the input' : 'compile, but were not run'}`
    : '';
  warn(`${path}: ${rewritten} rewritten, ${refused.length} refused${verified}`);
  if (before && after) warn(`${path}: before, ${summaryOf(before)}; after, ${summaryOf(after)}`);
  for (const note of notes) warn(`${path}: ${note}`);
}

export async function restyleAll(
  inputs: readonly (Input & Source)[],
  options: RestylingOptions,
  restyle: (source: Source) => Outcome | Promise<Outcome>,
): Promise<void> {
  const { diff, check, write, outDir, json, include } = options;
  if (inputs.length > 1 && !(diff || check || write || json) && outDir === undefined) {
    throw new UserError('for several files, choose --diff, --check, --write or --out-dir');
  }
  if (outDir !== undefined) needOwnDestinations(outDir, inputs);
  const stdin = options.stdin === undefined ? undefined : readFileSync(options.stdin);
  for (const input of inputs) {
    await releaseTrees();
    const outcome = await restyle(input);
    const { text, failure, rewritten, refused, notes, before, after } = outcome;
    const changed = text !== input.text;
    const change = { ...input, before: input.text, after: text };
    const verdict =
      options.verify && changed ? await verify(change, { ...options, includeFolders: include, stdin }) : undefined;
    if (verdict?.ok !== false) deliver(input, text, options);
    if (json) {
      const extras = { notes, verified: verdict, diff: diff && diffOf(input, text) };
      printJson({ file: input.path, changed, rewritten, refused, before, after, ...extras });
    } else {
      report(input, outcome, verdict);
    }
    if (verdict?.ok === false) warn(`${input.path}: not verified, so not written: ${verdict.reason}`);
    if (failure) warn(`${input.path}: ${failure}`);
    if (failure || verdict?.ok === false || (check && changed)) process.exitCode = 1;
  }
}
