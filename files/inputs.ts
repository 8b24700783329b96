import { basename, relative } from 'node:path';
import { messageOf } from '../core/errors';
import { readSource, sourcesAt, type SourceFile } from './sources';

export interface Input extends SourceFile {
  /** Its path below the folder that was asked for, or its own name. */
  name: string;
}

/** One bad file in a folder doesn't stop the rest. A file that was asked for by name does. */
export function* readInputs(paths: readonly string[], onSkip?: (reason: string) => void): Generator<Input> {
  for (const [path, files] of paths.map((one) => [one, sourcesAt(one)] as const)) {
    for (const file of files) {
      try {
        yield { ...readSource(file), name: file === path ? basename(file) : relative(path, file) };
      } catch (error) {
        if (file === path) throw error;
        onSkip?.(messageOf(error));
      }
    }
  }
}
