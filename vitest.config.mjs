import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    // By default one core stays idle, which on two is half of them.
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 180_000,
    server: { deps: { inline: [/tfjs-core\/dist\/(?!tf-core)/] } },
  },
});
