/** The commands that train on the authors' code, or audit it. */
import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Uri, ViewColumn, window, workspace, type ExtensionContext, type WorkspaceFolder } from 'vscode';
import { SAMPLE_MODEL, storedModelOf, type Outcome } from '../language-server/protocol.ts';
import { amongOthers } from './among-others.ts';
import { modelStorage, sampleFolder, type Client } from './client.ts';
import { declaredEncoding } from './encodings.ts';
import { runOnServer } from './progress.ts';
import { activeFolder, chooseFolder, FolderSettings } from './settings.ts';
import { chooseSources, type Sources } from './sources.ts';

export const MODEL_FILTERS = { 'RoPGen model': ['ropgen'] };

function withSettings(sources: Sources, { values, folder }: FolderSettings): Sources {
  const textOf = (name: string): string | undefined => values.get<string>(`training.${name}`) || undefined;
  const template = textOf('template');
  const root = (folder ?? workspace.workspaceFolders?.at(0))?.uri.fsPath ?? '';
  return {
    pattern: textOf('pattern'),
    exclude: values.get('training.exclude'),
    templates: template ? [resolve(root, template)] : [],
    settings: { arch: textOf('network'), harden: textOf('hardening') },
    backend: textOf('backend') as Sources['backend'],
    node: textOf('nodePath'),
    encoding: declaredEncoding(folder),
    ...sources,
  };
}

/** The workspace folder that holds the first of the sources, if one does. */
function folderHolding({ people = [], sources = [], repositories = [] }: Sources): WorkspaceFolder | undefined {
  const [first] = [...people.map(({ path }) => path), ...sources, ...repositories];
  return workspace.getWorkspaceFolder(Uri.file(first));
}

/** A model file that the user picked is never replaced without their say. */
async function chooseDestination(stored: string): Promise<string | undefined> {
  const inStorage = "In the extension's storage";
  const placeHolder = 'Where should the new model go? It will be used instead of the one in ropgen.model.';
  const chosen = await window.showQuickPick([inStorage, 'In a file…'], { placeHolder });
  if (!chosen) return undefined;
  return chosen === inStorage ? stored : (await window.showSaveDialog({ filters: MODEL_FILTERS }))?.fsPath;
}

async function trainOn(
  context: ExtensionContext,
  client: Client,
  askForSources: () => Promise<Sources | undefined>,
): Promise<Outcome | null> {
  const active = activeFolder();
  const sources = await askForSources();
  if (!sources) return null;
  // With a file of one folder active and the code in another, either may be meant.
  const settings = await chooseFolder((folderHolding(sources) ?? active) === active ? active : undefined);
  if (!settings) return null;

  const stored = storedModelOf(modelStorage(context), settings.folder?.uri.fsPath);
  const replaced = settings.values.get('model');
  const out = replaced ? await chooseDestination(stored) : stored;
  if (!out) return null;
  const outcome = await runOnServer(client, 'ropgen.server.train', { ...withSettings(sources, settings), out });
  // A model that the user chose during the training stays chosen.
  if (outcome?.level === 'info' && replaced && settings.values.get('model') === replaced)
    await settings.change('model', out === stored ? undefined : out);
  return outcome;
}

export function train(context: ExtensionContext, client: Client, folder?: Uri): Promise<Outcome | null> {
  return trainOn(context, client, async () => (folder ? { sources: [folder.fsPath] } : chooseSources(amongOthers)));
}

export function trainAmongOthers(context: ExtensionContext, client: Client): Promise<Outcome | null> {
  return trainOn(context, client, amongOthers);
}

export async function audit(client: Client, folder?: Uri): Promise<Outcome | null> {
  const active = activeFolder();
  const sources = folder ? { sources: [folder.fsPath] } : await chooseSources();
  if (!sources) return null;
  const settings = new FolderSettings(folderHolding(sources) ?? active);
  return runOnServer(client, 'ropgen.server.audit', withSettings(sources, settings));
}

/** A copy, with a model of its own, so that trying things out costs the user neither a file nor their own model. */
export async function openSample(context: ExtensionContext, client: Client): Promise<void> {
  const folder = sampleFolder(context);
  // Files that are there already may hold the user's edits.
  await cp(context.asAbsolutePath('media/sample'), folder, { recursive: true, force: false });
  // Before the training, by whose end the user may be typing elsewhere.
  const viewColumn = window.activeTextEditor ? undefined : ViewColumn.Beside;
  await window.showTextDocument(Uri.file(join(folder, 'try-it/mixed-habits.cpp')), { viewColumn, preview: false });
  await runOnServer(client, 'ropgen.server.train', {
    sources: [join(folder, 'authors')],
    out: join(folder, SAMPLE_MODEL),
  });
}
