/** Starts WebGPU, and makes up for what its TensorFlow.js backend does not do: report errors, and give memory back. */

import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { memo } from '../../core/memo.ts';
import { pathOfPackage, SOFTWARE_ADAPTER } from './choose.ts';
import { tf } from './tfjs.ts';

interface Dawn {
  globals: object;
  create(flags: string[]): {
    requestAdapter(options: {
      powerPreference: string;
    }): Promise<{ info: { device: string; description: string; isFallbackAdapter?: boolean } } | null>;
  };
}

/** The parts of the pinned version that are needed here. */
interface WebGpuBackend extends tf.KernelBackend {
  device: {
    lost: Promise<{ message: string }>;
    pushErrorScope(filter: string): void;
    popErrorScope(): Promise<{ message: string } | null>;
  };
  bufferManager: { freeBuffers: Map<string, { size: number; destroy(): void }[]> };
}

/** The last is reported first: a failed allocation makes all that uses it invalid. */
const ERROR_KINDS = ['validation', 'internal', 'out-of-memory'];
const MOST_SPARE_BYTES = 2 ** 29;

/** Gives the name of the device. */
export async function startWebGpu(): Promise<string> {
  const { globals, create }: Dawn = await import(pathToFileURL(pathOfPackage('webgpu')).href);
  const gpu = create([]);
  // The one that the backend will ask for.
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('there is no graphics adapter');
  Object.assign(globalThis, globals);
  Object.defineProperty(globalThis, 'navigator', { value: { gpu }, configurable: true });
  createRequire(import.meta.url)(pathOfPackage('@tensorflow/tfjs-backend-webgpu'));
  const { device, description, isFallbackAdapter } = adapter.info;
  return isFallbackAdapter || /llvmpipe|swiftshader|basic render/i.test(device + description)
    ? SOFTWARE_ADAPTER
    : `${device}, through WebGPU`;
}

/** The backend keeps each buffer for another tensor of just that size, and sub-networks have ever new sizes. */
function dropSpareBuffers({ bufferManager: { freeBuffers } }: WebGpuBackend): void {
  const lists = [...freeBuffers.values()];
  if (lists.flat().reduce((bytes, { size }) => bytes + size, 0) <= MOST_SPARE_BYTES) return;
  for (const list of lists) for (const buffer of list.splice(0)) buffer.destroy();
}

const lossOf = memo(({ device }: WebGpuBackend) => {
  const loss: { error?: Error } = {};
  void device.lost.then(({ message }) => (loss.error = new Error(`the GPU was lost: ${message}`)));
  return loss;
});

/** A GPU that fails throws nothing: it skips the work, and leaves stale numbers. On other backends this adds nothing. */
export async function watched<T>(work: () => Promise<T>): Promise<T> {
  if (tf.getBackend() !== 'webgpu') return work();
  const backend = tf.backend() as WebGpuBackend;
  const loss = lossOf(backend);
  for (const kind of ERROR_KINDS) backend.device.pushErrorScope(kind);
  const [outcome] = await Promise.allSettled([work()]);
  const [outOfMemory, ...others] = await Promise.all(ERROR_KINDS.map(() => backend.device.popErrorScope()));
  if (outOfMemory) throw new Error('the GPU ran out of memory');
  if (loss.error) throw loss.error;
  for (const error of others) if (error) throw new Error(error.message);
  if (outcome.status === 'rejected') throw outcome.reason;
  dropSpareBuffers(backend);
  return outcome.value;
}
