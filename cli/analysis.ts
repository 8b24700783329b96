/** The options that say how source files are to be understood. */
import type { Command } from 'commander';
import { basename } from 'node:path';
import { UserError } from '../core/errors';
import { languageOf } from '../core/languages';
import type { Source } from '../core/source';
import { prepareParser } from '../core/syntax/parser';
import { headerReader, includedBy } from '../files/headers';
import { profileOf, readProfile, type Profile } from '../files/profile';
import { isFolder } from '../files/sources';
import { readInputs, type Input } from './inputs';
import { collect, jsonOption } from './options';

export interface AnalysisOptions {
  include?: string[];
  wholeProgram?: boolean;
  unsafe?: boolean;
}

export function addAnalysingCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<path...>', 'files or folders')
    .option('-I, --include <folder>', "also look here for the project's headers", collect)
    .option('--whole-program', 'no other file uses the names that a file declares')
    .addOption(jsonOption())
    .hook('preAction', prepareParser);
}

export function readSources(
  paths: readonly string[],
  { include = [], wholeProgram, unsafe }: AnalysisOptions,
): (Input & Source)[] {
  for (const folder of include) if (!isFolder(folder)) throw new UserError(`${folder} is not a folder`);
  const headers = headerReader(include);
  const inputs = [...readInputs(paths)];
  const included = includedBy(inputs);
  const sources = inputs.map((input) => ({
    ...input,
    headers,
    wholeProgram,
    unsafe,
    isIncluded: included.has(basename(input.path)),
  }));
  if (sources.length === 0) throw new UserError('none of the files could be read');
  return sources;
}

/** `--like`: code to measure, or a saved profile. */
export function readLike(path: string, { include }: AnalysisOptions): Profile {
  return isFolder(path) || languageOf(path) ? profileOf(readSources([path], { include })) : readProfile(path);
}
