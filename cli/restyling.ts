/** What `rewrite`, `imitate` and `hide` share: verifying a new text, delivering it and reporting on it. */
import { Option, type Command } from 'commander';
import { createTwoFilesPatch } from 'diff';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../core/errors.ts';
import type { Source } from '../core/source.ts';
import type { Restyled, Review } from '../core/style/draft.ts';
import { releaseTrees } from '../core/syntax/parser.ts';
import type { Prediction } from '../core/verdicts.ts';
import { writeWhole } from '../files/atomic.ts';
import type { Input } from '../files/inputs.ts';
import { withSlashes } from '../files/paths.ts';
import { replaceSource, saveText, whyNotEditable } from '../files/save.ts';
import { encode } from '../files/text.ts';
import { SKIPPED } from '../files/verify/check-result.ts';
import { CompilerReview } from '../files/verify/compiler-check.ts';
import { DEFAULT_TIME_LIMIT, verify, type VerifyOptions } from '../files/verify/index.ts';
import { addAnalysingCommand, type AnalysisOptions, type InputSource } from './analysis.ts';
import { needOwnDestinations } from './destinations.ts';
import { printJson, printLine, warn } from './output.ts';
import { notToChangeInPlace, whyForeign } from './ownership.ts';
import { RestylingLog } from './restyling-log.ts';

export interface RestylingOptions extends AnalysisOptions {
  diff?: boolean;
  check?: boolean;
  write?: boolean;
  outDir?: string;
  json?: boolean;
  verbose?: boolean;
  /** Left out, the compiler's errors cost only the rewrites that cause them. */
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
    .option('--verbose', 'list every refusal, for several files too')
    .option('--unsafe', 'allow the rewrites that change behaviour')
    .option('--verify', 'build the original and the result, and write no result that fails or was not checked')
    .option('--no-verify', "skip the compiler's check")
    .addOption(verifying('--stdin <file>', 'verify by also running both on this input'))
    .addOption(verifying('--compiler <command>', 'the compiler to verify with'))
    .addOption(verifying('--flags <flags>', "the compiler's flags"))
    .addOption(verifying('--time-limit <seconds>', `for each run (default: ${DEFAULT_TIME_LIMIT})`).argParser(Number));
}

function diffOf({ path: given, text }: Input, after: string): string {
  // A diff would quote a name with backslashes.
  const path = withSlashes(given);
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

/** So that the project below `--out-dir` is whole. */
function copyUnchanged({ path, name }: Input, { outDir }: RestylingOptions): void {
  if (outDir === undefined) return;
  mkdirSync(dirname(join(outDir, name)), { recursive: true });
  writeWhole(join(outDir, name), readFileSync(path));
}

type Restyle = (source: Source, review: Review) => Outcome | Promise<Outcome>;

/** Gives whether all went well. */
async function restyleOne(
  input: InputSource,
  options: RestylingOptions,
  checking: VerifyOptions,
  restyle: Restyle,
  log: RestylingLog,
): Promise<boolean> {
  const compiler = new CompilerReview(input, checking);
  const obstacle = whyNotEditable(input);
  const outcome: Outcome = obstacle
    ? { text: input.text, rewritten: 0, counts: {}, refused: [], notes: [], failure: `not restyled: ${obstacle}` }
    : await restyle(input, options.verify === undefined ? compiler.review : async (draft) => draft);
  const { text, failure, rewritten, refused, notes, before, after } = outcome;
  const changed = text !== input.text;
  const verdict =
    options.verify && changed ? await verify({ ...input, before: input.text, after: text }, checking) : undefined;
  const isSkipped = options.verify === false && changed;
  const compilerCheck = isSkipped ? SKIPPED : compiler.check;
  const isDelivered = !obstacle && verdict?.ok !== false;
  if (isDelivered) deliver(input, text, options);
  else copyUnchanged(input, options);
  if (options.json) {
    const extras = { notes, verified: verdict, compilerCheck, failure, diff: options.diff && diffOf(input, text) };
    printJson({ file: input.path, changed, rewritten, refused, before, after, ...extras });
  } else if (!obstacle) {
    log.add(input.path, outcome, { verdict, compilerCheck, changed });
  }
  if (verdict?.ok === false) warn(`${input.path}: not verified, so not written: ${verdict.reason}`);
  if (failure) warn(`${input.path}: ${failure}`);
  if (!isDelivered && options.outDir !== undefined) warn(`${input.path}: copied to ${options.outDir} as it was`);
  return isDelivered && !failure && !(options.check && changed);
}

export async function restyleAll(
  inputs: readonly InputSource[],
  options: RestylingOptions,
  restyle: Restyle,
): Promise<void> {
  const { diff, check, write, outDir, json, include } = options;
  if (inputs.length > 1 && !(diff || check || write || json) && outDir === undefined) {
    throw new UserError('for several files, choose --diff, --check, --write or --out-dir');
  }
  if (options.verify === false && options.stdin !== undefined)
    throw new UserError('--no-verify runs nothing on --stdin');
  if (outDir !== undefined) needOwnDestinations(outDir, inputs);
  const stdin = options.stdin === undefined ? undefined : readFileSync(options.stdin);
  const checking = { ...options, includeFolders: include, stdin, others: inputs };
  const notInPlace = outDir === undefined ? notToChangeInPlace(inputs) : undefined;
  const log = new RestylingLog(options.verbose || inputs.length === 1);
  for (const input of inputs) {
    const reason = notInPlace ? notInPlace.get(input) : whyForeign(input);
    if (reason) {
      warn(`${input.path}: left as it is: ${reason}`);
      copyUnchanged(input, options);
      continue;
    }
    await releaseTrees();
    if (!(await restyleOne(input, options, checking, restyle, log))) process.exitCode = 1;
  }
  log.end();
}
