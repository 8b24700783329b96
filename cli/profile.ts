import type { Command } from 'commander';
import { counted } from '../core/numbers.ts';
import { profileOf, profileText } from '../files/profile.ts';
import { needNotInputs, needNotSource, saveText } from '../files/save.ts';
import { addAnalysingCommand, readSources, type AnalysisOptions } from './analysis.ts';
import { printJson, printLine } from './output.ts';

async function run(paths: string[], options: AnalysisOptions & { out: string; json?: boolean }): Promise<void> {
  const sources = readSources(paths, options);
  needNotInputs([options.out], sources);
  needNotSource(options.out);
  saveText(options.out, { text: profileText(await profileOf(sources)), encoding: 'utf8' });
  if (options.json) printJson({ profile: options.out, files: sources.length });
  else printLine(`Saved the style of ${counted(sources.length, 'file')} as ${options.out}.`);
}

export function addProfile(program: Command): void {
  addAnalysingCommand(program, 'profile', 'save the style of some files, to share or to imitate')
    .requiredOption('--out <file>', 'the JSON file to write')
    .action(run);
}
