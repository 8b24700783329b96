import { basename, relative } from 'node:path';
import { messageOf } from '../core/errors.ts';
import { readSource, sourcesAt, type SourceFile } from './sources.ts';

export interface Located {
  path: string;
  /** Its path below the folder that was asked for, or its own name. */
  name: string;
  isInFolder: boolean;
  /** The one to read it in, if it is not Unicode. */
  encoding?: string;
}

export interface Input extends SourceFile, Pick<Located, 'name' | 'isInFolder'> {}

export function locateInputs(paths: readonly string[], encoding?: string): Located[] {
  return paths.flatMap((given) =>
    sourcesAt(given).map((path) => {
      const isInFolder = path !== given;
      return { path, name: isInFolder ? relative(given, path) : basename(path), isInFolder, encoding };
    }),
  );
}

/** One bad file in a folder doesn't stop the rest. A file that was asked for by name does. */
export function readInput({ path, name, isInFolder, encoding }: Located): Input | { leftOut: string } {
  try {
    return { ...readSource(path, encoding), name, isInFolder };
  } catch (error) {
    if (!isInFolder) throw error;
    return { leftOut: messageOf(error) };
  }
}

export function* readInputs(
  paths: readonly string[],
  onSkip?: (reason: string) => void,
  encoding?: string,
): Generator<Input> {
  for (const file of locateInputs(paths, encoding)) {
    const input = readInput(file);
    if ('leftOut' in input) onSkip?.(input.leftOut);
    else yield input;
  }
}
