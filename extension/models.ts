import { window, workspace, type ExtensionContext, type Uri } from 'vscode';
import type { Message } from '../language-server/protocol';
import { storedModel, type Client } from './client';
import { runOnServer } from './progress';
import { changeSetting, currentSettings } from './settings';

const FILTERS = { 'RoPGen model': ['ropgen'] };

async function chooseFolder(): Promise<Uri | undefined> {
  const chosen = await window.showOpenDialog({
    title: 'Choose a folder that has a subfolder per author',
    openLabel: 'Train',
    canSelectFolders: true,
    canSelectFiles: false,
    defaultUri: workspace.workspaceFolders?.[0].uri,
  });
  return chosen?.[0];
}

/** A model file that the user picked is never replaced without their say. */
async function chooseDestination(stored: string): Promise<string | undefined> {
  if (!currentSettings().get('model')) return stored;
  const inStorage = "In the extension's storage";
  const placeHolder = 'Where should the new model go? It will be used instead of the one in ropgen.model.';
  const chosen = await window.showQuickPick([inStorage, 'In a file…'], { placeHolder });
  if (!chosen) return undefined;
  return chosen === inStorage ? stored : (await window.showSaveDialog({ filters: FILTERS }))?.fsPath;
}

export async function train(context: ExtensionContext, client: Client, folder?: Uri): Promise<Message | null> {
  const stored = storedModel(context);
  const source = folder ?? (await chooseFolder());
  const out = source && (await chooseDestination(stored));
  if (!out) return null;
  const message = await runOnServer(client, 'ropgen.server.train', { sources: [source.fsPath], out });
  const isTrained = message?.level === 'info';
  if (isTrained && currentSettings().get('model')) await changeSetting('model', out === stored ? undefined : out);
  return message;
}

export async function chooseModel(): Promise<void> {
  const chosen = await window.showOpenDialog({ title: 'Choose a model', filters: { ...FILTERS, 'All files': ['*'] } });
  if (chosen) await changeSetting('model', chosen[0].fsPath);
}
