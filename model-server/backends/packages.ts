/** What to install for each backend that needs more than RoPGen itself. */
export const PACKAGES = {
  tensorflow: ['@tensorflow/tfjs-node-gpu@4.22.0'],
  webgpu: ['webgpu@0.6.2', '@tensorflow/tfjs-backend-webgpu@4.22.0'],
};
