import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import { readSource } from '../../files/sources';
import type { Specimen } from './specimen';

const TRAPS = fileURLToPath(new URL('../../test/traps', import.meta.url));

export interface Trap extends Specimen {
  /** The id of the attribute that it is laid for. */
  attribute: number;
  stdout: string;
}

export function loadTraps(): Trap[] {
  return globSync('*/*.{c,cpp,java}', { cwd: TRAPS })
    .sort()
    .map((file) => {
      const [title] = file.split('/');
      const { text, language } = readSource(join(TRAPS, file));
      const stdinPath = join(TRAPS, title, 'stdin');
      const stdin = existsSync(stdinPath) ? readFileSync(stdinPath, 'utf8') : '';
      const stdout = readFileSync(join(TRAPS, title, 'stdout'), 'latin1');
      return { title, attribute: Number.parseInt(title), text, language, stdin, stdout, wholeProgram: true };
    });
}
