import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { attributeReference, REFERENCE_PATH } from '../../scripts/attribute-reference.ts';

it('docs/attributes.md is what `node scripts/attribute-reference.ts` writes', async () => {
  expect(readFileSync(REFERENCE_PATH, 'utf8').replaceAll('\r\n', '\n')).toBe(await attributeReference());
});
