import { Option, type Command } from 'commander';
import { UserError } from '../core/errors.ts';
import type { Source } from '../core/source.ts';
import { locateInputs } from '../files/inputs.ts';
import { leftOutOf, reasonIn } from '../model-server/corpus/omissions.ts';
import { encodingWarnings } from '../model-server/corpus/warnings.ts';
import { detailsOf, modelFor, type Question } from '../model-server/explaining/answer.ts';
import { readModelBytes } from '../model-server/models/model-file.ts';
import { DEFAULT_TOP, predictTogether } from '../model-server/prediction.ts';
import { startWork } from '../model-server/threads/pool.ts';
import type { Answer } from '../reports/report.ts';
import { encodingOption, jsonOption, wholeNumber } from './options.ts';
import { warn, warnOfLeftOut } from './output.ts';
import { addReportOptions, report, type ReportOptions } from './reporting.ts';

interface Options extends ReportOptions {
  model: string;
  top: number;
  claimed?: string;
  evidence?: boolean;
  functions?: boolean;
  submission?: boolean;
  commit?: string;
  encoding?: string;
}

type Answers = AsyncGenerator<[Answer, readonly Source[]]>;

async function* ofFiles(paths: string[], question: Question, encoding?: string): Answers {
  const jobs = locateInputs(paths, encoding);
  const jobsPerThread = question.evidence ? 10 : 300;
  for await (const [at, outcome] of startWork({ task: 'answer', jobs, shared: question, jobsPerThread })) {
    const file = jobs[at].path;
    if ('failure' in outcome) throw new UserError(outcome.failure);
    const { result } = outcome;
    if ('leftOut' in result) {
      warnOfLeftOut(result.leftOut);
      yield [{ file, claimed: question.claimed, leftOut: reasonIn(result.leftOut, file) }, []];
    } else yield [{ file, claimed: question.claimed, ...result.answer }, result.sources];
  }
}

async function* ofSubmissions(paths: string[], question: Question, encoding?: string): Answers {
  const { readWork } = await import('../model-server/corpus/corpus.ts');
  for (const file of paths) {
    const { files, omitted, skipped } = await readWork(file, encoding);
    for (const reason of skipped) warnOfLeftOut(reason);
    const answer = { file, files: files.map(({ path }) => path as string), claimed: question.claimed };
    if (files.length > 0) {
      yield [{ ...answer, ...predictTogether(await modelFor(question), files, question) }, files];
      continue;
    }
    // One submission with no code does not stop the rest.
    const [{ reason }] = leftOutOf(omitted, files);
    if (paths.length === 1) throw new UserError(`${file} holds no code to read: ${reason}`);
    yield [{ ...answer, leftOut: reason }, []];
  }
}

async function* ofCommit(
  commit: string,
  [repository = '.', ...more]: string[],
  question: Question,
  encoding?: string,
): Answers {
  if (more.length > 0) throw new UserError('--commit takes one repository');
  const { sourcesOfCommit } = await import('../model-server/corpus/history.ts');
  const sources = sourcesOfCommit(repository, commit, encoding);
  const prediction = predictTogether(await modelFor(question), sources, question);
  const details = sources.length === 1 ? await detailsOf(sources[0], question) : {};
  yield [{ file: commit, claimed: question.claimed, ...prediction, ...details }, sources];
}

/** A page shows the sources, so it is where a wrong encoding is seen. */
async function* warningOfEncoding(answers: Answers): Answers {
  const shown: Source[] = [];
  for await (const found of answers) {
    shown.push(...found[1]);
    yield found;
  }
  encodingWarnings(shown).forEach(warn);
}

async function run(paths: string[], options: Options): Promise<void> {
  const { top, claimed, functions, commit, html, hideNames, submission, encoding } = options;
  if (paths.length === 0 && commit === undefined) throw new UserError('name a file or a folder, or use --commit');
  const model = readModelBytes(options.model);
  const evidence = options.evidence || html !== undefined;
  const question = { model, top, claimed, functions, evidence, withSource: !hideNames && html !== undefined };
  // A damaged model is named before any file is read.
  await modelFor(question);
  const answers =
    commit === undefined
      ? (submission ? ofSubmissions : ofFiles)(paths, question, encoding)
      : ofCommit(commit, paths, question, encoding);
  const inputs = [options.model, ...paths];
  const reporting = { title: 'Who probably wrote this', inputs, isJsonAllVerdicts: !submission };
  await report(options, reporting, question.withSource ? warningOfEncoding(answers) : answers);
}

export function addPredict(program: Command): void {
  const command = program
    .command('predict')
    .description('say who probably wrote each file')
    .argument('[path...]', 'files or folders; with --commit, the repository (default: this folder)')
    .requiredOption('--model <model>', 'a model made by "ropgen train"')
    .option('--top <n>', 'how many candidates to list', wholeNumber(1), DEFAULT_TOP)
    .option('--claimed <author>', "also say whether each file fits this author's usual range")
    .option('--evidence', 'also give the lines and habits that count most')
    .option('--functions', 'also judge each function alone')
    .addOption(
      new Option('--submission', "judge each folder, zip or tar file as one person's work").conflicts([
        'evidence',
        'functions',
      ]),
    )
    .addOption(
      new Option('--commit <rev>', 'judge the code that a commit adds').conflicts(['submission', 'functions']),
    );
  addReportOptions(command.addOption(encodingOption()).addOption(jsonOption())).action(run);
}
