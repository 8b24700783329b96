import { join } from 'node:path';
import { UserError } from '../core/errors.ts';
import type { Input } from '../files/inputs.ts';
import { pathKey } from '../files/paths.ts';
import { needNotInputs } from '../files/save.ts';

/** Checked before anything is written. */
export function needOwnDestinations(folder: string, inputs: readonly Input[]): void {
  const taken = new Map<string, Input>();
  for (const input of inputs) {
    const destination = join(folder, input.name);
    const rival = taken.get(pathKey(destination));
    if (rival) throw new UserError(`${rival.path} and ${input.path} would both be written to ${destination}`);
    taken.set(pathKey(destination), input);
  }
  needNotInputs(
    inputs.map(({ name }) => join(folder, name)),
    inputs,
  );
}
