/** The options that say how source files are to be understood. */
import type { Command } from 'commander';
import { basename } from 'node:path';
import { UserError } from '../core/errors.ts';
import type { Source } from '../core/source.ts';
import { prepareParser } from '../core/syntax/parser.ts';
import { includedBy } from '../files/includers.ts';
import { readInputs, type Input } from '../files/inputs.ts';
import { isFolder } from '../files/sources.ts';
import { surroundings, type Surroundings } from '../files/surroundings.ts';
import { collect, encodingOption, jsonOption } from './options.ts';
import { warnOfLeftOut } from './output.ts';

export interface AnalysisOptions {
  include?: string[];
  wholeProgram?: boolean;
  unsafe?: boolean;
  encoding?: string;
}

export type InputSource = Input & Source & Surroundings;

export function addAnalysingCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<path...>', 'files or folders')
    .option('-I, --include <folder>', "also look here for the project's headers", collect)
    .option('--whole-program', 'no other file uses the names that a file declares')
    .addOption(encodingOption())
    .addOption(jsonOption())
    .hook('preAction', prepareParser);
}

export function readSources(
  paths: readonly string[],
  { include = [], wholeProgram, unsafe, encoding }: AnalysisOptions,
): InputSource[] {
  for (const folder of include) if (!isFolder(folder)) throw new UserError(`${folder} is not a folder`);
  const surroundingsOf = surroundings(include, encoding);
  const inputs = [...readInputs(paths, warnOfLeftOut, encoding)];
  const included = includedBy(inputs);
  const sources = inputs.map((input) => ({
    ...input,
    ...surroundingsOf(input),
    wholeProgram,
    unsafe,
    isIncluded: included.has(basename(input.path)),
  }));
  if (sources.length === 0) throw new UserError('none of the files could be read');
  return sources;
}
