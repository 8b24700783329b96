/** The commands that train on the authors' code, or audit it. */
import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Uri, ViewColumn, window, workspace, type ExtensionContext } from 'vscode';
import { SAMPLE_MODEL, type Outcome } from '../language-server/protocol.ts';
import { sampleFolder, storedModel, type Client } from './client.ts';
import { runOnServer } from './progress.ts';
import { changeSetting, currentSettings } from './settings.ts';
import { amongOthers, chooseSources, type Sources } from './sources.ts';

export const MODEL_FILTERS = { 'RoPGen model': ['ropgen'] };

function withSettings(sources: Sources): Sources {
  const settings = currentSettings();
  const [arch, harden, backend, pattern, template, node] = [
    'network',
    'hardening',
    'backend',
    'pattern',
    'template',
    'nodePath',
  ].map((name) => settings.get<string>(`training.${name}`) || undefined);
  const root = workspace.workspaceFolders?.at(0)?.uri.fsPath ?? '';
  return {
    pattern,
    exclude: settings.get('training.exclude'),
    templates: template ? [resolve(root, template)] : [],
    settings: { arch, harden },
    backend: backend as Sources['backend'],
    node,
    ...sources,
  };
}

/** A model file that the user picked is never replaced without their say. */
async function chooseDestination(stored: string): Promise<string | undefined> {
  if (!currentSettings().get('model')) return stored;
  const inStorage = "In the extension's storage";
  const placeHolder = 'Where should the new model go? It will be used instead of the one in ropgen.model.';
  const chosen = await window.showQuickPick([inStorage, 'In a file…'], { placeHolder });
  if (!chosen) return undefined;
  return chosen === inStorage ? stored : (await window.showSaveDialog({ filters: MODEL_FILTERS }))?.fsPath;
}

async function trainOn(context: ExtensionContext, client: Client, sources?: Sources): Promise<Outcome | null> {
  const stored = storedModel(context);
  const out = sources && (await chooseDestination(stored));
  if (!out) return null;
  const outcome = await runOnServer(client, 'ropgen.server.train', { ...withSettings(sources), out });
  if (outcome?.level === 'info' && currentSettings().get('model'))
    await changeSetting('model', out === stored ? undefined : out);
  return outcome;
}

export async function train(context: ExtensionContext, client: Client, folder?: Uri): Promise<Outcome | null> {
  return trainOn(context, client, folder ? { sources: [folder.fsPath] } : await chooseSources(true));
}

export async function trainAmongOthers(context: ExtensionContext, client: Client): Promise<Outcome | null> {
  return trainOn(context, client, await amongOthers());
}

export async function audit(client: Client, folder?: Uri): Promise<Outcome | null> {
  const sources = folder ? { sources: [folder.fsPath] } : await chooseSources(false);
  return sources ? runOnServer(client, 'ropgen.server.audit', withSettings(sources)) : null;
}

/** A copy, with a model of its own, so that trying things out costs the user neither a file nor their own model. */
export async function openSample(context: ExtensionContext, client: Client): Promise<void> {
  const folder = sampleFolder(context);
  await cp(context.asAbsolutePath('media/sample'), folder, { recursive: true });
  await runOnServer(client, 'ropgen.server.train', {
    sources: [join(folder, 'authors')],
    out: join(folder, SAMPLE_MODEL),
  });
  const viewColumn = window.activeTextEditor ? undefined : ViewColumn.Beside;
  await window.showTextDocument(Uri.file(join(folder, 'try-it/mixed-habits.cpp')), { viewColumn, preview: false });
}
