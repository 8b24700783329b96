import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../core/syntax/edits.ts';
import { editsBetween } from '../../core/syntax/line-edits.ts';
import { labelOf } from '../../core/verdicts.ts';
import { withoutIcons, withoutLinks } from '../../extension/plain-text.ts';
import { restyleMessage } from '../../language-server/wording.ts';

const prediction = (verdict, author, probability, trainedOn = false) => ({
  verdict,
  trainedOn,
  candidates: [{ author, probability }],
});

describe('what the user is told', () => {
  it.each([
    [prediction('attributed', 'a', 0.934), 'a 93%'],
    [prediction('attributed', 'a', 0.9999, true), 'a >99%, trained on'],
    [prediction('uncertain', 'a', 0.4), 'maybe a 40%'],
    [prediction('unknown', 'a', 0.9), 'unknown author'],
    [prediction('too-short', 'a', 0.9), 'too short to tell'],
  ])('labels %j as "%s"', (given, label) => expect(labelOf(given)).toBe(label));

  it('warns when the author is still first after a hide, however unsure the model', () => {
    const predictions = { before: prediction('attributed', 'a', 0.9), after: prediction('unknown', 'a', 0.2) };
    const result = { edits: [{}], refused: [], notes: [], predictions };
    expect(restyleMessage({ kind: 'hide', author: 'a' }, result)).toMatchObject({
      level: 'warning',
      headline: expect.stringMatching(/^Not hidden/),
    });
  });

  it("keeps an author's name from becoming a link or an icon", () => {
    expect(withoutLinks('[a](command:ropgen.hide)')).not.toContain('](');
    expect(withoutIcons('$(check) a')).not.toContain('$(');
  });
});

describe('a restyled text as edits', () => {
  it('touches only the lines that differ', () => {
    expect(editsBetween('a\r\nb\r\nc', 'a\r\nx\r\ny\r\nc')).toEqual([{ start: 3, end: 6, text: 'x\r\ny\r\n' }]);
  });

  it.each([
    ['', 'a\n'],
    ['a\nb\nc\n', 'b\nd'],
    ['a\n'.repeat(3000), 'b\n'.repeat(3000)],
  ])('gives the new text (%#)', (before, after) => expect(applyEdits(before, editsBetween(before, after))).toBe(after));
});
