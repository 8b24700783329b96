import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../core/errors';
import type { Input } from '../files/inputs';

/** Only `--write` and `--fix` may touch an input, by whatever link it is reached. */
export function needNotInputs(paths: readonly string[], inputs: readonly Input[]): void {
  const real = new Set(inputs.map(({ path }) => realpathSync.native(path)));
  const clash = paths.find((path) => existsSync(path) && real.has(realpathSync.native(path)));
  if (clash) throw new UserError(`${clash} is an input, and would be overwritten`);
}

/** Checked before anything is written. */
export function needOwnDestinations(folder: string, inputs: readonly Input[]): void {
  const taken = new Map<string, Input>();
  for (const input of inputs) {
    const destination = join(folder, input.name);
    const rival = taken.get(destination);
    if (rival) throw new UserError(`${rival.path} and ${input.path} would both be written to ${destination}`);
    taken.set(destination, input);
  }
  needNotInputs([...taken.keys()], inputs);
}
