import { expect, it, onTestFinished, vi } from 'vitest';
import { workspace } from '../cli/command.ts';
import { startEditor } from './fixtures.ts';

async function testedWith(packages) {
  const { folder } = workspace(packages);
  vi.stubEnv('ROPGEN_BACKENDS', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const editor = await startEditor(folder);
  return (await editor.execute('ropgen.server.testBackend', { backend: 'tensorflow' })).headline;
}

it('advises setting up a GPU only where its package is missing', async () => {
  expect(await testedWith({})).toContain('Set Up GPU Training');
  const failing = { 'node_modules/@tensorflow/tfjs-node-gpu/index.js': "throw new Error('there is no device');" };
  const headline = await testedWith(failing);
  expect(headline).toMatch(/is installed.*there is no device/);
  expect(headline).not.toMatch(/Set Up|npm install/);
});
