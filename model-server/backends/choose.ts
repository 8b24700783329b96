/** Decides where to train, without loading TensorFlow.js into this process. */

import { least } from 'd3-array';
import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UserError } from '../../core/errors.ts';
import { BACKENDS, type Settings } from '../models/settings.ts';
import { PACKAGES } from './packages.ts';

export type BackendChoice = (typeof BACKENDS)[number];
export type Backend = Exclude<BackendChoice, 'auto'>;
export type Probed = { device: string; milliseconds: number } | { failure: string };

export const SOFTWARE_ADAPTER = 'a software adapter, through WebGPU';
const PROBE_SECONDS = 120;

/** In the folder that `ROPGEN_BACKENDS` names, or beside RoPGen. Never in the working folder, whose code may be anyone's. */
export function pathOfPackage(name: string): string {
  const folder = process.env.ROPGEN_BACKENDS;
  return createRequire(folder ? join(resolve(folder), 'package.json') : import.meta.url).resolve(name);
}

function isInstalled(backend: keyof typeof PACKAGES): boolean {
  try {
    return PACKAGES[backend].every((wanted) => pathOfPackage(wanted.replace(/@[\d.]+$/, '')));
  } catch {
    return false;
  }
}

function probe(backend: Backend): Promise<Probed> {
  if (backend !== 'cpu' && !isInstalled(backend)) return Promise.resolve({ failure: 'it is not installed' });
  const script = fileURLToPath(new URL('backend-probe.js', import.meta.url));
  const child = fork(script, [backend], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: 1000 * PROBE_SECONDS,
  });
  return new Promise((settle) => {
    child.on('message', (outcome: Probed) => settle(outcome));
    child.on('error', (error) => settle({ failure: error.message }));
    child.on('close', (code, signal) => settle({ failure: `it stopped with ${signal ?? `exit ${code}`}` }));
  });
}

export interface Chosen {
  backend: Backend;
  device: string;
}

const CPU: Chosen = { backend: 'cpu', device: 'the CPU' };

async function fastest(): Promise<Chosen> {
  const installed = (['tensorflow', 'webgpu'] as const).filter(isInstalled);
  const working: (Chosen & { milliseconds: number })[] = [];
  for (const backend of installed.length > 0 ? (['cpu', ...installed] as const) : []) {
    const outcome = await probe(backend);
    if ('device' in outcome && outcome.device !== SOFTWARE_ADAPTER) working.push({ backend, ...outcome });
  }
  return least(working, ({ milliseconds }) => milliseconds) ?? CPU;
}

export async function testBackend(backend: keyof typeof PACKAGES): Promise<{ device: string; isGpu: boolean }> {
  const outcome = await probe(backend);
  if ('device' in outcome)
    return {
      device: outcome.device,
      isGpu: outcome.device !== SOFTWARE_ADAPTER && !outcome.device.startsWith(CPU.device),
    };
  if (isInstalled(backend))
    throw new UserError(
      `the ${backend} backend is installed but can't start here (${outcome.failure}). It needs a GPU and its driver; the cpu backend needs neither`,
    );
  const command = `npm install --prefix FOLDER ${PACKAGES[backend].join(' ')}`;
  throw new UserError(
    `the ${backend} backend can't start, as ${outcome.failure}. To get it, run "${command}" and set ROPGEN_BACKENDS to that FOLDER, or in VS Code run "Set Up GPU Training"`,
  );
}

/** `stylonet` is one sparse look-up, which has no use for a GPU. A backend that is named must start all the same. */
export async function chooseBackend(choice: BackendChoice, { arch }: Settings): Promise<Chosen> {
  if (choice === 'cpu') return CPU;
  if (choice === 'auto') return arch === 'stylonet' ? CPU : fastest();
  const { device } = await testBackend(choice);
  return arch === 'stylonet' ? CPU : { backend: choice, device };
}
