import type { Command } from 'commander';
import type { Source } from '../core/source.ts';
import { check } from '../model-server/explaining/check.ts';
import { evidenceOf } from '../model-server/explaining/evidence.ts';
import { loadModel } from '../model-server/models/model-file.ts';
import type { Answer } from '../reports/report.ts';
import { addAnalysingCommand, readSources, type AnalysisOptions } from './analysis.ts';
import { onlyOption } from './attribute-ids.ts';
import { seedOption } from './options.ts';
import { addReportOptions, report, type ReportOptions } from './reporting.ts';

type Options = AnalysisOptions & ReportOptions & { model: string; author?: string; only?: number[]; seed: number };

async function run(paths: string[], options: Options): Promise<void> {
  const model = await loadModel(options.model);
  async function* answers(): AsyncGenerator<[Answer, Source[]]> {
    for (const source of readSources(paths, options)) {
      const evidence = options.html === undefined ? undefined : await evidenceOf(model, source, { withHabits: false });
      yield [
        {
          file: source.path,
          ...(await check(model, source, options)),
          evidence,
        },
        [source],
      ];
    }
  }
  await report(options, { title: 'How robust the attribution is', inputs: [options.model, ...paths] }, answers());
}

export function addCheck(program: Command): void {
  const command = addAnalysingCommand(program, 'check', "say how much restyling each file's attribution stands")
    .requiredOption('--model <model>', 'a model made by "ropgen train"')
    .option('--author <me>', 'whose file it is (default: the first candidate)')
    .addOption(onlyOption())
    .addOption(seedOption());
  addReportOptions(command).action(run);
}
