/** Makes one of the backends the one that tensors are computed on. */

import { createRequire } from 'node:module';
import { dirname, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pathOfPackage, type Backend } from './choose.ts';
import { setWasmPaths, tf } from './tfjs.ts';
import { startWebGpu } from './webgpu.ts';

/** The WebAssembly kernel is four times as fast on matrices that it need not transpose. */
function transposeFirst(): void {
  const kernel = tf.getKernel('BatchMatMul', 'wasm');
  tf.unregisterKernel('BatchMatMul', 'wasm');
  const transpose = tf.getKernel('Transpose', 'wasm');
  tf.registerKernel({
    ...kernel,
    kernelFunc: ({ inputs, attrs, backend }) => {
      const made: tf.TensorInfo[] = [];
      const upright = (x: tf.TensorInfo | undefined, isTransposed: unknown): tf.TensorInfo | undefined => {
        if (!x || !isTransposed) return x;
        const axes = x.shape.map((_, axis) => axis);
        made.push(
          transpose.kernelFunc({
            inputs: { x },
            attrs: { perm: [...axes.slice(0, -2), ...axes.slice(-2).reverse()] },
            backend,
          }) as tf.TensorInfo,
        );
        return made.at(-1);
      };
      const [a, b] = [upright(inputs.a, attrs?.transposeA), upright(inputs.b, attrs?.transposeB)];
      const product = kernel.kernelFunc({ inputs: { a, b }, attrs: { transposeA: false, transposeB: false }, backend });
      for (const { dataId } of made) (backend as tf.KernelBackend).disposeData(dataId);
      return product;
    },
  });
}

/** Each gives the name of its device. */
const STARTERS: Record<Backend, () => Promise<string>> = {
  async cpu() {
    if (import.meta.url.endsWith('.js')) setWasmPaths(dirname(fileURLToPath(import.meta.url)) + sep);
    transposeFirst();
    return 'the CPU';
  },
  async tensorflow() {
    // Node 23 dropped these, and the addon's wrapper still calls them.
    const util = createRequire(import.meta.url)('node:util');
    util.isNullOrUndefined ??= (value: unknown) => value === null || value === undefined;
    util.isArray ??= Array.isArray;
    process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
    createRequire(import.meta.url)(pathOfPackage('@tensorflow/tfjs-node-gpu'));
    const { isUsingGpuDevice } = tf.findBackend('tensorflow') as tf.KernelBackend & { isUsingGpuDevice: boolean };
    return isUsingGpuDevice ? 'a GPU, through CUDA' : "the CPU, through TensorFlow's library";
  },
  webgpu: startWebGpu,
};

const devices = new Map<Backend, string>();

/** Gives the name of the device. */
export async function useBackend(backend: Backend): Promise<string> {
  // Otherwise it advertises other backends on the console.
  tf.env().set('PROD', true);
  if (!devices.has(backend)) devices.set(backend, await STARTERS[backend]());
  const name = backend === 'cpu' ? 'wasm' : backend;
  if (tf.getBackend() !== name && !(await tf.setBackend(name))) throw new Error(`the ${backend} backend did not start`);
  await tf.ready();
  return devices.get(backend) as string;
}
