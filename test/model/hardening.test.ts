import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { curriculumOf } from '../../model-server/hardening/hardenings.ts';
import { fit } from '../../model-server/training/loop.ts';

const copiesOf = (name) =>
  ['imitated', 'perturbed', 'adversarial'].map((variety) => ({ variety, features: `${variety} ${name}` }));
const examples = ['a', 'b', 'c'].map((name, author) => ({ author, features: name, copies: copiesOf(name) }));

/** The parts of every step, if the first file is held out. */
async function stepsUnder(hardening, loss = 1) {
  const steps = [];
  const learner = { batchSize: 2, length: 12, step: (parts) => (steps.push(parts), loss), finish: () => ({}) };
  await fit({ start: () => learner }, curriculumOf(examples.slice(1), hardening), seededRandom(), () => {});
  return steps;
}

const seenBy = (parts) =>
  [
    ...new Set(parts.flatMap(({ samples }) => samples.map(({ features }) => features.replace(/ [bc]$|^[bc]$/, '')))),
  ].sort();

describe('the training loop', () => {
  it.each([
    ['none', [''], []],
    ['ropgen', ['', 'imitated'], ['perturbed']],
    ['no-ci', [''], ['perturbed']],
    ['no-ga', ['', 'imitated', 'perturbed'], []],
    ['no-cp-ga', ['', 'imitated'], []],
    ['at-ae', ['', 'adversarial'], []],
    ['at-com', ['', 'adversarial', 'imitated'], []],
  ])('under %s feeds each network its own copies, and none of a held-out file', async (hardening, full, sub) => {
    const steps = await stepsUnder(hardening);
    expect([seenBy(steps.map(([first]) => first)), seenBy(steps.flatMap((parts) => parts.slice(1)))]).toEqual([
      full,
      sub,
    ]);
  });

  it('adds three sub-networks to each step, the first the narrowest', async () => {
    for (const parts of await stepsUnder('ropgen')) {
      const [whole, narrowest, ...drawn] = parts.map(({ width }) => width);
      expect([whole, narrowest, drawn.map((width) => width > 0.8 && width < 1)]).toEqual([1, 0.8, [true, true]]);
    }
  });

  it('under pgd adds an attack on the same files', async () => {
    const [[clean, attacked]] = await stepsUnder('pgd');
    expect(attacked).toEqual({ ...clean, isAttacked: true });
  });

  it('stops when the loss is no number', async () => {
    await expect(stepsUnder('none', NaN)).rejects.toThrow('diverged');
  });
});
