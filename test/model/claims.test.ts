import { expect, it } from 'vitest';
import { predict, predictParts } from '../../model-server/prediction.ts';
import { trainOn } from '../../model-server/training/train.ts';
import { sectionOf } from '../../reports/sections.ts';
import { textOf } from '../../reports/text.ts';
import { files } from './fixtures.ts';

const KNOWN = [...Map.groupBy(files, ({ author }) => author).values()].filter(([{ language }]) => language === 'cpp');

/** Each known author gives as many files as their count says. */
function modelOf(counts, settings = {}) {
  const training = KNOWN.flatMap((own, at) => own.slice(0, counts[at]));
  return trainOn(training, { settings: { harden: 'none', ...settings } });
}
const claimsOn = (model, sources) =>
  sources.flatMap((source) => model.authors.map((claimed) => ({ claimed, ...predict(model, source, { claimed }) })));

it.each([
  ['one file an author', [1, 1, 1], {}],
  ['no rehearsals', [3, 3, 3], { rehearsals: 0 }],
])("can't tell whether a claim fits after training with %s", async (_, counts, settings) => {
  const answers = claimsOn(await modelOf(counts, settings), KNOWN.flat());
  expect(new Set(answers.map(({ fitsClaim, verdict }) => `${fitsClaim} ${verdict}`))).toEqual(
    new Set(['null uncertain']),
  );
  expect(textOf(sectionOf({ file: 'a.cpp', ...answers[0] })).join('\n')).toContain("can't tell");
});

it("can't tell for an author with one file, among others whose claims it can test", async () => {
  const model = await modelOf([1, 3, 3]);
  const unseen = KNOWN.map((own) => own[3]);
  expect(unseen.map((file) => predict(model, file, { claimed: file.author }).fitsClaim)).toEqual([null, true, true]);
  expect(predict(model, unseen[1], { claimed: unseen[2].author.toUpperCase() }).fitsClaim).toBe(false);
});

it('lets no file fit at a low probability after training with two files an author', async () => {
  const model = await modelOf([2, 2, 2]);
  const answers = claimsOn(
    model,
    KNOWN.flatMap((own) => own.slice(2)),
  );
  expect(answers.filter(({ fitsClaim }) => fitsClaim).length).toBeGreaterThan(2);
  // However low the ranges reach, only the author whose file it is may fit.
  const lax = {
    ...model,
    calibration: { ...model.calibration, leastLead: Infinity, leastOwn: Array(3).fill(-Infinity) },
  };
  for (const file of KNOWN.map((own) => own[3])) {
    const fitting = claimsOn(lax, [file]).filter(({ fitsClaim }) => fitsClaim !== null);
    expect(fitting.map(({ claimed }) => claimed)).toEqual([file.author]);
  }
});

it('does not say that a part of a file fails to fit only because it scores low', async () => {
  const model = await modelOf([3, 3, 3]);
  const strict = { ...model, calibration: { ...model.calibration, leastFit: Infinity } };
  const file = KNOWN[0][3];
  const options = { claimed: file.author };
  const [part] = predictParts(strict, file, [{ start: 0, end: file.text.length - 2 }], options);
  expect([predict(strict, file, options).fitsClaim, part.fitsClaim]).toEqual([false, null]);
});
