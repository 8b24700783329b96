/** The one thing that uses the network, and only on request. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { ProgressLocation, window, workspace, type ExtensionContext, type OutputChannel } from 'vscode';
import { PACKAGES, type Outcome } from '../language-server/protocol.ts';
import { backendsFolder, type Client } from './client.ts';
import { tell } from './dialogs.ts';
import { runOnServer } from './progress.ts';

const BACKENDS = [
  { label: 'WebGPU', description: 'any GPU', backend: 'webgpu' },
  { label: 'CUDA', description: "an NVIDIA GPU, with TensorFlow's CUDA libraries", backend: 'tensorflow' },
] as const;

/** Not as a task, since VS Code runs none while no folder is open. */
async function install(
  packages: readonly string[],
  folder: string,
  log: OutputChannel,
  signal: AbortSignal,
): Promise<void> {
  await mkdir(folder, { recursive: true });
  const args = ['install', '--prefix', '.', '--no-audit', '--no-fund', ...packages];
  // On Windows npm is a batch file, which needs a shell. No argument comes from the user.
  const npm = spawn('npm', args, { cwd: folder, signal, shell: process.platform === 'win32' });
  for (const output of [npm.stdout, npm.stderr]) output.setEncoding('utf8').on('data', (text) => log.append(text));
  const [code] = await once(npm, 'close');
  if (code !== 0) throw new Error('Its output says why.');
}

/** Whether the packages are now there. The installation ends with Cancel, and with the window. */
async function installWithProgress(
  context: ExtensionContext,
  client: Client,
  packages: readonly string[],
): Promise<boolean> {
  const stopping = new AbortController();
  context.subscriptions.push({ dispose: () => stopping.abort() });
  const options = { location: ProgressLocation.Notification, title: 'Installing GPU packages', cancellable: true };
  try {
    await window.withProgress(options, (_, token) => {
      token.onCancellationRequested(() => stopping.abort());
      return install(packages, backendsFolder(context), client.outputChannel, stopping.signal);
    });
    return true;
  } catch (error) {
    if (stopping.signal.aborted) return false;
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? 'It is not on PATH: install Node.js, which brings it.' : message;
    const notes = [cause, 'Training on the CPU still works.'];
    void tell(client, { level: 'error', headline: 'npm could not install the packages.', notes });
    return false;
  }
}

export async function setUpGpu(context: ExtensionContext, client: Client): Promise<Outcome | null> {
  if (!workspace.isTrusted) {
    void window.showWarningMessage('Installing a package needs a trusted workspace.');
    return null;
  }
  const choices = BACKENDS.map((one) => ({
    ...one,
    detail: `Downloads ${PACKAGES[one.backend].join(' and ')} with npm`,
  }));
  const chosen = await window.showQuickPick(choices, {
    placeHolder: "Only the papers' networks use a GPU. Which package should be installed?",
  });
  if (!chosen || !(await installWithProgress(context, client, PACKAGES[chosen.backend]))) return null;
  const node = workspace.getConfiguration('ropgen').get<string>('training.nodePath') || undefined;
  return runOnServer(client, 'ropgen.server.testBackend', { backend: chosen.backend, node });
}
