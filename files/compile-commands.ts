import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, UserError } from '../core/errors.ts';
import { splitCommand } from './command-line.ts';
import { pathKey } from './paths.ts';
import { decode } from './text.ts';

interface CompileCommand {
  directory: string;
  file: string;
  command?: string;
  arguments?: string[];
}

/** The include folders of each file, by its `pathKey`. */
export type Database = Map<string, string[]>;

const PLACES = ['compile_commands.json', 'build/compile_commands.json'];
const INCLUDE_FLAG = /^(?:-I|-iquote|-isystem|\/I)(.*)/;

function includeFoldersOf({ directory, command = '', arguments: given }: CompileCommand): string[] {
  const flags = given ?? splitCommand(command).map(String);
  return flags.flatMap((flag, index) => {
    const folder = INCLUDE_FLAG.exec(flag)?.[1];
    return folder === undefined ? [] : resolve(directory, folder || (flags[index + 1] ?? ''));
  });
}

/** The compilation database of the project that starts in this folder, if it has one. */
export function databaseIn(folder: string): Database | undefined {
  const path = PLACES.map((name) => join(folder, name)).find(existsSync);
  if (!path) return undefined;
  try {
    const commands = JSON.parse(decode(readFileSync(path)).text.trimStart()) as CompileCommand[];
    return new Map(commands.map((entry) => [pathKey(resolve(entry.directory, entry.file)), includeFoldersOf(entry)]));
  } catch (error) {
    throw new UserError(`${path} is not a compilation database: ${messageOf(error)}`);
  }
}
