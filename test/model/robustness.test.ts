import { beforeAll, describe, expect, it } from 'vitest';
import { imitate } from '../../core/style/imitate.ts';
import { readCorpus } from '../../model-server/corpus/corpus.ts';
import { check } from '../../model-server/explaining/check.ts';
import { hideFromModel } from '../../model-server/hiding.ts';
import { trainOn } from '../../model-server/training/train.ts';
import { SAMPLE } from './fixtures.ts';

const AUTHOR = 'qualified-modernist';
let model;
let own;
let java;

beforeAll(async () => {
  const { files } = await readCorpus({ sources: [`${SAMPLE}/authors`] });
  own = { text: files.find(({ author }) => author === AUTHOR).text, language: 'cpp' };
  java = files.find(({ language }) => language === 'java');
  const inCpp = files.filter(({ language }) => language === 'cpp');
  model = await trainOn(inCpp, { settings: { harden: 'none' } });
});

describe('check', () => {
  it('measures nothing on a file that is too short', async () => {
    const checked = await check(model, { text: 'int main() {}\n', language: 'cpp' }, { author: AUTHOR });
    expect(checked).toMatchObject({ verdict: 'too-short', robustness: null, unchecked: 'too-short' });
  });

  it('measures nothing in a language that the model lacks', async () => {
    expect(await check(model, java, { author: AUTHOR })).toMatchObject({ robustness: null, unchecked: 'no-rivals' });
  });

  it("does not call a rival's macros the user's habits", async () => {
    const { cpp } = model.profiles[model.authors.indexOf('macro-sprinter')];
    const { text } = imitate(own, cpp, { only: [12] });
    expect(text).toContain('#define rep');
    const { robustness } = await check(model, { ...own, text }, { author: 'printf-globalist', only: [12, 24] });
    const rewrite = robustness.rewrites.find(({ name }) => name === 'macros');
    expect(rewrite.from.join()).toContain('rep(');
    expect(robustness.habits.map(({ name }) => name)).not.toContain('macros');
  });

  it("does not count what a rival's macros add as the effect of the user's", async () => {
    const text = own.text.replace(/(#include.*\n)(?!#include)/, '$1#define NEVER_USED_BY_ANYONE 1\n');
    const { robustness } = await check(model, { ...own, text }, { author: AUTHOR, only: [12, 15] });
    expect(robustness.rewrites.find(({ name }) => name === 'macros').effect).toBeGreaterThan(0.05);
    expect(robustness.habits.map(({ name }) => name)).toEqual(['namespace-std']);
  });
});

describe('guided hiding with a limit on its moves', () => {
  it('changes that many attributes, and is not the tree search', async () => {
    const hidden = (strategy) => hideFromModel(model, own, { author: AUTHOR, strategy, moves: 4 });
    const [guided, searched] = [await hidden('guided'), await hidden('mcts')];
    expect(Object.keys(guided.counts)).toHaveLength(4);
    expect(guided.isHidden).toBe(true);
    expect(guided.text).not.toBe(searched.text);
    expect(guided.notes.join()).toContain('--moves');
  });
});
