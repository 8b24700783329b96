import { readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import writeFileAtomic from 'write-file-atomic';
import { UserError } from '../../core/errors';
import type { Model } from './model';

export type { Model };

export function saveModel(model: Model, path: string): void {
  writeFileAtomic.sync(path, serialize(model));
}

export function loadModel(path: string): Model {
  try {
    return deserialize(readFileSync(path));
  } catch {
    throw new UserError(`${path} is not a RoPGen model`);
  }
}
