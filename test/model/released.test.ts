import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { imitate } from '../../core/style/imitate.ts';
import { readProfile } from '../../files/profile.ts';
import { loadModel } from '../../model-server/models/model-file.ts';
import { predict } from '../../model-server/prediction.ts';
import { scratchFolder } from '../language-server/fixtures.ts';

// What users have stored must open in every later release. Add to this folder, and never change what is in it.
const stored = (name) => join(import.meta.dirname, 'released', name);
const text = readFileSync(stored('probe.cpp'), 'utf8');

const scratch = scratchFolder();

// The papers' networks had their weights rounded before they were stored, so that they compress.
it.each(readdirSync(stored('')).filter((name) => name.includes('.model')))(
  '%s opens, and answers as it did',
  async (file) => {
    const [name, bytes] = [file.split('.')[0], readFileSync(stored(file))];
    writeFileSync(join(scratch, name), file.endsWith('.br') ? brotliDecompressSync(bytes) : bytes);
    const model = await loadModel(join(scratch, name));
    const { verdict, candidates } = JSON.parse(readFileSync(stored(`${name}.json`), 'utf8'));
    const close = candidates.map(({ author, probability }) => ({
      author,
      probability: expect.closeTo(probability, 6),
    }));
    expect(predict(model, { text, language: 'cpp' })).toMatchObject({ verdict, candidates: close });
    expect(imitate({ text, language: 'cpp' }, model.profiles[model.authors.indexOf('macro-sprinter')]).text).toContain(
      '#define',
    );
  },
);

it('a profile of format 1 opens, and can be imitated', () => {
  expect(imitate({ text, language: 'cpp' }, readProfile(stored('profile-1.json')).cpp).text).toContain('#define');
});
