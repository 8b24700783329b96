/** Writes the JSON schema of the configuration file. A test holds the committed one to it. */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import { CONFIGURATION } from '../files/configuration';

export const SCHEMA_PATH = fileURLToPath(new URL('../media/configuration.schema.json', import.meta.url));

export function configurationSchema(): object {
  return z.toJSONSchema(CONFIGURATION, { target: 'draft-7' });
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(SCHEMA_PATH, `${JSON.stringify(configurationSchema(), undefined, 2)}\n`);
