/** The one thing that uses the network, and only on request. */
import { mkdir } from 'node:fs/promises';
import { ShellExecution, ShellQuoting, Task, tasks, TaskScope, window, workspace, type ExtensionContext } from 'vscode';
import { PACKAGES, type Outcome } from '../language-server/protocol.ts';
import { backendsFolder, type Client } from './client.ts';
import { runOnServer } from './progress.ts';
import { currentSettings } from './settings.ts';

const BACKENDS = [
  { label: 'WebGPU', description: 'any GPU', backend: 'webgpu' },
  { label: 'CUDA', description: "an NVIDIA GPU, with TensorFlow's CUDA libraries", backend: 'tensorflow' },
] as const;

/** PowerShell would pick `npm.ps1`, and by default it refuses to run scripts. */
const NPM = process.platform === 'win32' ? 'npm.cmd' : 'npm';

/** As a task, so that its output shows, and it can be stopped and ends with the window. */
async function install(packages: readonly string[], folder: string): Promise<boolean> {
  await mkdir(folder, { recursive: true });
  const args = ['install', '--prefix', '.', '--no-audit', '--no-fund', ...packages].map((value) => ({
    value,
    quoting: ShellQuoting.Strong,
  }));
  const task = new Task(
    { type: 'shell' },
    TaskScope.Workspace,
    'Install GPU packages',
    'RoPGen',
    new ShellExecution(NPM, args, { cwd: folder }),
  );
  const ended = new Promise<boolean>((settle) => {
    const listener = tasks.onDidEndTaskProcess(({ execution, exitCode }) => {
      if (execution.task.name !== task.name) return;
      listener.dispose();
      settle(exitCode === 0);
    });
  });
  await tasks.executeTask(task);
  return ended;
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
  if (!chosen) return null;
  if (!(await install(PACKAGES[chosen.backend], backendsFolder(context)))) {
    void window.showErrorMessage(
      'npm could not install the package: the terminal says why. Training on the CPU still works.',
    );
    return null;
  }
  const node = currentSettings().get<string>('training.nodePath') || undefined;
  return runOnServer(client, 'ropgen.server.testBackend', { backend: chosen.backend, node });
}
