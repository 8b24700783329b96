import type { Command } from 'commander';
import type { Source } from '../core/source.ts';
import { readCorpus } from '../model-server/corpus/corpus.ts';
import { audit } from '../model-server/evaluation/audit.ts';
import type { Answer } from '../reports/report.ts';
import { addCorpusOptions, listAuthors, sourcesOf, warnOfSkipped, type CorpusFlags } from './corpus-options.ts';
import { jsonOption, wholeNumber } from './options.ts';
import { warn } from './output.ts';
import { withProgress } from './progress.ts';
import { addReportOptions, report, type ReportOptions } from './reporting.ts';
import { addTrainingOptions, trainingOptionsOf, type TrainingFlags } from './training-options.ts';

const DEFAULT_TOP = 25;

async function run(
  paths: string[],
  options: CorpusFlags & TrainingFlags & ReportOptions & { top: number },
): Promise<void> {
  const sources = sourcesOf(paths, options);
  if (options.dryRun) return listAuthors(sources, options);
  const { files, omitted, skipped, warnings, template } = await readCorpus(sources);
  warnOfSkipped(skipped);
  warnings.forEach(warn);
  async function* answers(): AsyncGenerator<[Answer, Source[]]> {
    const audited = await withProgress((onProgress) =>
      audit(files, { ...trainingOptionsOf(options), template, omitted, onProgress }),
    );
    for (const { answer, sources: own } of audited) yield [answer, own];
  }
  const inputs = [...paths, ...[...files, ...omitted].flatMap(({ path }) => path ?? [])];
  await report(options, { title: 'Audit', inputs, mostInFull: options.top }, answers());
}

export function addAudit(program: Command): void {
  const command = program
    .command('audit')
    .description('rank the submissions that least fit their claimed author')
    .option('--top <n>', 'how many to tell in full', wholeNumber(1), DEFAULT_TOP);
  addReportOptions(addTrainingOptions(addCorpusOptions(command)))
    .addOption(jsonOption())
    .action(run);
}
