import { expect, it } from 'vitest';
import { sectionOf } from '../../reports/sections.ts';
import { textOf } from '../../reports/text.ts';

const textFor = (answer) => textOf(sectionOf({ file: 'a.c', ...answer })).join('\n');

it('shows a share of the lead that is over 1 as it is', () => {
  const lines = [{ line: 1, lastLine: 1, text: 'int x;', share: 1.33 }];
  const habits = [{ name: 'layout', from: [], to: [], share: 1.5 }];
  const text = textFor({ evidence: { author: 'a', runnerUp: 'b', lines, habits } });
  expect(text).toContain('133%  int x; (line 1; b leads without it)');
  expect(text).toContain('150%  layout (b leads without it)');
});

it.each([
  ['too-short', 'too short'],
  ['no-rivals', 'no other author'],
  ['no-author', 'say whose file it is'],
])('says why a file was not checked, for %s', (unchecked, words) =>
  expect(textFor({ robustness: null, unchecked })).toContain(words),
);
