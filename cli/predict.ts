import { Option, type Command } from 'commander';
import { UserError } from '../core/errors';
import type { Source } from '../core/source';
import { readInputs } from '../files/inputs';
import { loadModel, type Model } from '../model-server/models/model-file';
import { DEFAULT_TOP, predict, predictTogether } from '../model-server/prediction';
import type { Answer } from '../reports/report';
import { jsonOption, wholeNumber } from './options';
import { warnOfLeftOut } from './output';
import { addReportOptions, report, type ReportOptions } from './reporting';

interface Options extends ReportOptions {
  model: string;
  top: number;
  claimed?: string;
  evidence?: boolean;
  functions?: boolean;
  submission?: boolean;
  commit?: string;
}

type Answers = AsyncGenerator<[Answer, readonly Source[]]>;

/** These need the parser and the rewrites, which a plain prediction does not wait for. */
async function detailsOf(model: Model, source: Source, options: Options): Promise<Partial<Answer>> {
  const wantsEvidence = options.evidence || options.html !== undefined;
  if (!wantsEvidence && !options.functions) return {};
  await (await import('../core/syntax/parser')).prepareParser();
  const { evidenceOf } = await import('../model-server/explaining/evidence');
  const { predictFunctions } = await import('../model-server/explaining/functions');
  return {
    evidence: wantsEvidence ? await evidenceOf(model, source) : undefined,
    functions: options.functions ? predictFunctions(model, source, options) : undefined,
  };
}

async function* ofFiles(model: Model, paths: string[], options: Options): Answers {
  for (const source of readInputs(paths, warnOfLeftOut)) {
    const prediction = predict(model, source, options);
    yield [
      { file: source.path, claimed: options.claimed, ...prediction, ...(await detailsOf(model, source, options)) },
      [source],
    ];
  }
}

async function* ofSubmissions(model: Model, paths: string[], options: Options): Answers {
  const { readWork } = await import('../model-server/corpus/corpus');
  for (const file of paths) {
    const { files, skipped } = readWork(file);
    for (const reason of skipped) warnOfLeftOut(reason);
    const answer = { file, files: files.map(({ path }) => path as string), claimed: options.claimed };
    yield [{ ...answer, ...predictTogether(model, files, options) }, files];
  }
}

async function* ofCommit(model: Model, [repository = '.', ...more]: string[], options: Options): Answers {
  if (more.length > 0) throw new UserError('--commit takes one repository');
  const { sourcesOfCommit } = await import('../model-server/corpus/history');
  const [file, sources] = [options.commit as string, sourcesOfCommit(repository, options.commit as string)];
  const details = sources.length === 1 ? await detailsOf(model, sources[0], options) : {};
  yield [{ file, claimed: options.claimed, ...predictTogether(model, sources, options), ...details }, sources];
}

async function run(paths: string[], options: Options): Promise<void> {
  if (paths.length === 0 && options.commit === undefined)
    throw new UserError('name a file or a folder, or use --commit');
  const model = await loadModel(options.model);
  const answers = options.commit !== undefined ? ofCommit : options.submission ? ofSubmissions : ofFiles;
  const reporting = { title: 'Who probably wrote this', authors: model.authors, inputs: [options.model, ...paths] };
  await report(options, reporting, answers(model, paths, options));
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
      new Option('--submission', "judge each folder or zip as one person's work").conflicts(['evidence', 'functions']),
    )
    .addOption(
      new Option('--commit <rev>', 'judge the code that a commit adds').conflicts(['submission', 'functions']),
    );
  addReportOptions(command.addOption(jsonOption())).action(run);
}
