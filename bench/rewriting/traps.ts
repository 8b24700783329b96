import { existsSync, globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSource } from '../../files/sources.ts';
import { C_STANDARD } from '../harness/toolchains.ts';
import type { Specimen } from './specimen.ts';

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
      const [title] = file.split(sep);
      const { text, language } = readSource(join(TRAPS, file));
      const stdinPath = join(TRAPS, title, 'stdin');
      const stdin = existsSync(stdinPath) ? readFileSync(stdinPath, 'utf8') : '';
      const stdout = readFileSync(join(TRAPS, title, 'stdout'), 'latin1');
      const build = language === 'c' ? { prelude: '', standard: C_STANDARD } : undefined;
      return { title, attribute: Number.parseInt(title), text, language, stdin, stdout, wholeProgram: true, build };
    });
}
