import { expect, it, vi } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { tf } from '../../model-server/backends/tfjs.ts';
import { architectureOf } from '../../model-server/models/architecture.ts';
import { settingsWith } from '../../model-server/models/settings.ts';
import { describeWith } from '../needs.ts';
import { courseFor } from './fixtures.ts';

async function stepperFor(arch) {
  const settings = settingsWith({ arch });
  const { trainer, course } = await courseFor(await architectureOf(settings), settings, 'webgpu');
  const learner = await trainer.start(course, seededRandom());
  const step = () => learner.step([{ samples: course.originals.slice(0, 2), width: 1 }], 0);
  await step();
  return step;
}

describeWith('the GPU packages, in ROPGEN_BACKENDS', Boolean(process.env.ROPGEN_BACKENDS), 'WebGPU', () => {
  it('gives back memory that only tensors of other sizes could use', async () => {
    const step = await stepperFor('dl-cais');
    const { bufferManager } = tf.backend();
    const spare = [1, 2, 3].map((extra) => bufferManager.acquireBuffer(2 ** 28 + 4 * extra, GPUBufferUsage.COPY_DST));
    const destroyed = spare.map((buffer) => vi.spyOn(buffer, 'destroy'));
    for (const buffer of spare) bufferManager.releaseBuffer(buffer);
    await step();
    for (const destroy of destroyed) expect(destroy).toHaveBeenCalled();
    expect(await step()).toBeGreaterThan(0);
  });

  it('stops when the device skips work, though nothing throws', async () => {
    const step = await stepperFor('dl-cais');
    const { queue } = tf.backend();
    const submit = queue.submit.bind(queue);
    vi.spyOn(queue, 'submit').mockImplementationOnce((commands) => submit([...commands, ...commands]));
    await expect(step()).rejects.toThrow(/webgpu backend failed, so no model was saved/);
  });

  it('says that the device was lost', async () => {
    const step = await stepperFor('dl-cais');
    tf.backend().device.destroy();
    await expect(step()).rejects.toThrow(/no model was saved: the GPU was lost/);
  });
});
