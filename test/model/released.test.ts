import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { imitate } from '../../core/style/imitate.ts';
import { readProfile } from '../../files/profile.ts';
import { loadModel, saveModel } from '../../model-server/models/model-file.ts';
import { predict } from '../../model-server/prediction.ts';
import { scratchFolder } from '../language-server/fixtures.ts';

// What users have stored must open in every later release. Add to this folder, and never change what is in it.
const stored = (name) => join(import.meta.dirname, 'released', name);
const text = readFileSync(stored('probe.cpp'), 'utf8');

const scratch = scratchFolder();

function open(file) {
  const [path, bytes] = [join(scratch, file.split('.')[0]), readFileSync(stored(file))];
  writeFileSync(path, file.endsWith('.br') ? brotliDecompressSync(bytes) : bytes);
  return loadModel(path);
}

// The papers' networks had their weights rounded before they were stored, so that they compress.
it.each(readdirSync(stored('')).filter((name) => name.includes('.model')))(
  '%s opens, and answers as it did',
  async (file) => {
    const [name] = file.split('.');
    const model = await open(file);
    const { verdict, candidates } = JSON.parse(readFileSync(stored(`${name}.json`), 'utf8'));
    const close = candidates.map(({ author, probability }) => ({
      author,
      probability: expect.closeTo(probability, 6),
    }));
    expect(predict(model, { text, language: 'cpp' })).toMatchObject({ verdict, candidates: close });
    expect(
      imitate({ text, language: 'cpp' }, model.profiles[model.authors.indexOf('macro-sprinter')].cpp).text,
    ).toContain('#define');
  },
);

it('a profile of format 1 opens, and can be imitated', () => {
  expect(imitate({ text, language: 'cpp' }, readProfile(stored('profile-1.json')).cpp).text).toContain('#define');
});

// In these two, macro-sprinter also wrote Java, and defined a key and a student number.
describe('an author of C++ and Java', () => {
  const valuesOf = (tallies) => tallies.map(({ value }) => value);

  it('has a style for each in format 3', async () => {
    const [{ cpp, java }] = (await open('stylonet-3.model.br')).profiles;
    expect(valuesOf(cpp[13])).toContain('<iostream>');
    expect(valuesOf(java[3]).length).toBeGreaterThan(0);
    expect(valuesOf(cpp[3])).not.toEqual(valuesOf(java[3]));
  });

  it('keeps in format 2 the habits whose language is certain, and no others', async () => {
    const [merged, apart] = [await open('stylonet-2-merged.model.br'), await open('stylonet-3.model.br')];
    const [{ cpp, java }, ...others] = merged.profiles;
    expect(Object.keys(cpp).map(Number)).toEqual([4, 5, 11, 12, 13, 14, 15, 16, 17, 18, 19]);
    expect(Object.keys(java)).toEqual(['13']);
    expect(valuesOf(cpp[12])).toContain('rep(i,n) for(int i=0;i<(n);i++)');
    expect(valuesOf(cpp[13])).toEqual(valuesOf(apart.profiles[0].cpp[13]));
    expect(valuesOf(java[13])).toEqual(valuesOf(apart.profiles[0].java[13]));
    expect(others.map((profile) => Object.keys(profile))).toEqual([['cpp'], ['java']]);
    expect(others[0].cpp[24].length).toBeGreaterThan(0);
  });

  it('loses the strings and uncommon numbers that format 2 stored', async () => {
    const model = await open('stylonet-2-merged.model.br');
    expect(readFileSync(join(scratch, 'stylonet-2-merged'), 'latin1')).toMatch(/sk-not-a-real-key[^]*20481357/);
    expect(JSON.stringify(model.profiles)).not.toMatch(/sk-not|20481357/);
  });

  it('is the same once a model of format 2 is saved again', async () => {
    const model = await open('stylonet-2-merged.model.br');
    saveModel(model, join(scratch, 'again'));
    expect((await loadModel(join(scratch, 'again'))).profiles).toEqual(model.profiles);
  });
});
