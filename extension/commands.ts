import { commands, window, type Disposable, type ExtensionContext, type TextDocument, type Uri } from 'vscode';
import { AuthorsRequest } from '../language-server/protocol';
import type { Client } from './client';
import { choose } from './dialogs';
import { chooseModel, train } from './models';
import { runOnServer } from './progress';
import { changeSetting } from './settings';
import { activeSource } from './status';

const MENU = [
  { label: '$(person) Imitate Author…', command: 'ropgen.imitate' },
  { label: '$(eye-closed) Hide My Style', command: 'ropgen.hide' },
  { label: '$(target) Choose Style for Hints…', command: 'ropgen.chooseTarget' },
  { label: '$(mortar-board) Train Model from Folder…', command: 'ropgen.train' },
  { label: '$(file) Choose Model File…', command: 'ropgen.chooseModel' },
  { label: '$(output) Show Output', command: 'ropgen.showOutput' },
  { label: '$(debug-restart) Restart', command: 'ropgen.restart' },
];

async function showMenu(): Promise<void> {
  const chosen = await window.showQuickPick(MENU, { placeHolder: 'RoPGen' });
  if (chosen) await commands.executeCommand(chosen.command);
}

async function chooseTarget(client: Client, { uri }: TextDocument): Promise<void> {
  const authors = await client.sendRequest(AuthorsRequest, { uri: uri.toString() });
  const own = { label: "Each file's own habits", description: authors.length ? '' : 'train a model to have authors' };
  const choices = [own, ...authors.map((label) => ({ label }))];
  const chosen = await choose({ prompt: 'Hints mark where a file departs from…', choices });
  if (chosen !== null) await changeSetting('targetAuthor', chosen === 0 ? undefined : authors[chosen - 1]);
}

function withSource<T>(action: (document: TextDocument) => T): T | undefined {
  const document = activeSource();
  if (!document) void window.showInformationMessage('Open a C, C++ or Java file first.');
  return document && action(document);
}

export function registerCommands(context: ExtensionContext, client: Client): Disposable[] {
  // A key binding may name the author. A menu passes the file's URI instead, which has no such field.
  const restyle = (command: 'ropgen.server.imitate' | 'ropgen.server.hide') => (options?: { author?: string }) =>
    withSource(({ uri }) => runOnServer(client, command, { uri: uri.toString(), author: options?.author }));

  return Object.entries({
    'ropgen.imitate': restyle('ropgen.server.imitate'),
    'ropgen.hide': restyle('ropgen.server.hide'),
    'ropgen.train': (folder?: Uri) => train(context, client, folder),
    'ropgen.chooseModel': chooseModel,
    'ropgen.chooseTarget': () => withSource((document) => chooseTarget(client, document)),
    'ropgen.showMenu': showMenu,
    'ropgen.showOutput': () => client.outputChannel.show(true),
    'ropgen.restart': () => (client.isRunning() ? client.restart() : client.start()),
  }).map(([name, handler]) => commands.registerCommand(name, handler));
}
