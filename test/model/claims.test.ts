import { describe, expect, it } from 'vitest';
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
  const strict = {
    ...model,
    calibration: { ...model.calibration, leastFit: Infinity, leastOnNewWork: Array(3).fill(Infinity) },
  };
  const file = KNOWN[0][3];
  const options = { claimed: file.author };
  const [part] = predictParts(strict, file, [{ start: 0, end: file.text.length - 2 }], options);
  expect([predict(strict, file, options).fitsClaim, part.fitsClaim]).toEqual([false, null]);
});

describe('a score below the usual range', () => {
  const OUTSIDER = KNOWN[2][3];
  /** Nothing is attributed, and every score is below the range. */
  function fitAfter({ calibration, ...model }, changes = {}) {
    const strict = { ...calibration, leastLead: Infinity, leastFit: Infinity, ...changes };
    return predict({ ...model, calibration: strict }, OUTSIDER, { claimed: KNOWN[0][0].author }).fitsClaim;
  }
  const trainedWith = (labelsOf) =>
    trainOn(
      KNOWN.flatMap((own) => own.slice(0, 3).map((file, at) => ({ ...file, ...labelsOf(at) }))),
      { settings: { harden: 'none' } },
    );

  it.each([
    [false, 'several groups', (at) => ({ group: `lab${at}` })],
    [false, 'files that stand alone', () => ({})],
    [null, 'one group', () => ({ group: 'lab' })],
    [null, 'one Moodle submission', () => ({ submission: '101' })],
  ])('gives %s for an author with %s', async (expected, _, labelsOf) => {
    expect(fitAfter(await trainedWith(labelsOf))).toBe(expected);
  });

  it('fails no claim while it is as high as new work scores', async () => {
    const model = await trainedWith((at) => ({ group: `lab${at}` }));
    expect(fitAfter(model, { leastOnNewWork: Array(3).fill(-Infinity) })).toBeNull();
  });

  it('fails a claim by itself in a model that was stored without a bound on new work', async () => {
    expect(fitAfter(await trainedWith(() => ({ group: 'lab' })), { leastOnNewWork: undefined })).toBe(false);
  });
});
