/** The commands that say whose style, and whose model, a file is held to. */
import { ConfigurationTarget, window, type TextDocument } from 'vscode';
import { AuthorsRequest, type Outcome } from '../language-server/protocol.ts';
import type { Client } from './client.ts';
import { choose } from './dialogs.ts';
import { runOnServer } from './progress.ts';
import { activeFolder, chooseFolder, settingsAt } from './settings.ts';
import { choosePaths } from './sources.ts';
import { MODEL_FILTERS } from './training.ts';

const PROFILE_FILTERS = { 'RoPGen profile': ['json'] };

const authorsFor = (client: Client, { uri }: TextDocument): Promise<readonly string[]> =>
  client.sendRequest(AuthorsRequest, { uri: uri.toString() });

export async function chooseTarget(client: Client, document: TextDocument): Promise<void> {
  const authors = await authorsFor(client, document);
  const others = [
    { label: "Each file's own habits", description: "or the team's .ropgen.json" },
    { label: 'A folder of examples…' },
    { label: 'A shared profile…' },
  ];
  const chosen = await choose({
    prompt: 'Hints mark where a file departs from…',
    choices: [...others, ...authors.map((label) => ({ label }))],
  });
  if (chosen === null) return;
  const asksForPath = chosen > 0 && chosen < others.length;
  const [path] =
    (asksForPath &&
      (await choosePaths('Choose the style to follow', chosen === 2 ? { filters: PROFILE_FILTERS } : {}))) ||
    [];
  if (asksForPath && !path) return;
  const settings = settingsAt(document.uri);
  await settings.change('targetStyle', path);
  await settings.change('targetAuthor', authors[chosen - others.length]);
}

export async function chooseMe(client: Client, document: TextDocument): Promise<void> {
  const authors = await authorsFor(client, document);
  const nobody = { label: 'None of these', description: authors.length > 0 ? '' : 'train a model to have authors' };
  const prompt = 'Who are you? The habits that give you away will be marked.';
  const chosen = await choose({ prompt, choices: [...authors.map((label) => ({ label })), nobody] });
  // Not in the workspace's settings, which may be committed.
  if (chosen !== null) await settingsAt(document.uri).values.update('me', authors[chosen], ConfigurationTarget.Global);
}

export async function chooseModel(): Promise<void> {
  const settings = await chooseFolder(activeFolder());
  if (!settings) return;
  const [path] = (await choosePaths('Choose a model', { filters: { ...MODEL_FILTERS, 'All files': ['*'] } })) ?? [];
  if (path) await settings.change('model', path);
}

export async function saveProfile(client: Client): Promise<Outcome | null> {
  const [path] = (await choosePaths('Choose the folder whose style to save')) ?? [];
  const out = path && (await window.showSaveDialog({ filters: PROFILE_FILTERS }));
  return out ? runOnServer(client, 'ropgen.server.saveProfile', { path, out: out.fsPath }) : null;
}
