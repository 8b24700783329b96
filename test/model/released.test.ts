import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readProfile } from '../../files/profile';
import { loadModel } from '../../model-server/models/model-file';
import { predict } from '../../model-server/prediction';
import { imitate } from '../../core/style/imitate';

// What users have stored must open in every later release. Add to this folder, and never change what is in it.
const stored = (name) => join(__dirname, 'released', name);
const text = readFileSync(stored('probe.cpp'), 'utf8');

it('a model of format 1 opens, and answers as it did', async () => {
  const model = await loadModel(stored('stylonet-1.model'));
  const { verdict, candidates } = JSON.parse(readFileSync(stored('stylonet-1.json'), 'utf8'));
  const close = candidates.map(({ author, probability }) => ({ author, probability: expect.closeTo(probability, 6) }));
  expect(predict(model, { text, language: 'cpp' })).toMatchObject({ verdict, candidates: close });
  expect(imitate({ text, language: 'cpp' }, model.profiles[model.authors.indexOf('macro-sprinter')]).text).toContain(
    '#define',
  );
});

it('a profile of format 1 opens, and can be imitated', () => {
  expect(imitate({ text, language: 'cpp' }, readProfile(stored('profile-1.json')).cpp).text).toContain('#define');
});
