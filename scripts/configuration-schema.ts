/** Writes the JSON schemas of the configuration file and the editor's setting. Tests hold the committed ones to them. */
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import { ATTRIBUTES } from '../core/attributes/index.ts';
import { CONFIGURATION } from '../files/configuration.ts';

export const SCHEMA_PATH = fileURLToPath(new URL('../media/configuration.schema.json', import.meta.url));
const MANIFEST_PATH = fileURLToPath(new URL('../package.json', import.meta.url));

export function configurationSchema(): object {
  return z.toJSONSchema(CONFIGURATION, { target: 'draft-7' });
}

function manifest(): object {
  return JSON.parse(readFileSync(MANIFEST_PATH, 'utf8'), (key, value: { items: object }) =>
    key === 'ropgen.disabledAttributes'
      ? { ...value, items: { ...value.items, enum: ATTRIBUTES.map(({ name }) => name) } }
      : value,
  );
}

async function writeJson(filepath: string, value: object): Promise<void> {
  const { format, resolveConfig } = await import('prettier');
  const options = { ...(await resolveConfig(filepath)), filepath };
  writeFileSync(filepath, await format(JSON.stringify(value, undefined, 2), options));
}

if (import.meta.main) {
  void writeJson(SCHEMA_PATH, configurationSchema());
  void writeJson(MANIFEST_PATH, manifest());
}
