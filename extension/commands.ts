import { commands, window, type Disposable, type ExtensionContext, type TextDocument, type Uri } from 'vscode';
import type { Previewing } from '../language-server/protocol.ts';
import type { AuthorshipView } from './authorship-view.ts';
import { activeSource } from './authorships.ts';
import type { Client } from './client.ts';
import { setUpGpu } from './gpu.ts';
import type { Panels } from './panels.ts';
import type { RestylePreview, Restyling } from './preview.ts';
import { runOnServer } from './progress.ts';
import { chooseMe, chooseModel, chooseTarget, saveProfile } from './targets.ts';
import { audit, openSample, train, trainAmongOthers } from './training.ts';

const MENU = [
  { label: '$(graph-left) Show Authorship and Style', command: 'workbench.view.extension.ropgen' },
  { label: '$(shield) Check Robustness', command: 'ropgen.check' },
  { label: '$(person) Imitate Author…', command: 'ropgen.imitate' },
  { label: '$(eye-closed) Hide My Style', command: 'ropgen.hide' },
  { label: '$(target) Choose Style for Hints…', command: 'ropgen.chooseTarget' },
  { label: '$(account) Say Who I Am…', command: 'ropgen.chooseMe' },
  { label: '$(mortar-board) Train Model…', command: 'ropgen.train' },
  { label: '$(file) Choose Model File…', command: 'ropgen.chooseModel' },
  { label: '$(output) Show Output', command: 'ropgen.showOutput' },
  { label: '$(debug-restart) Restart', command: 'ropgen.restart' },
];

async function showMenu(): Promise<void> {
  const chosen = await window.showQuickPick(MENU, { placeHolder: 'RoPGen' });
  if (chosen) await commands.executeCommand(chosen.command);
}

/** From the walkthrough or a panel, the file that is meant is the one beside it. */
async function withSource<T>(action: (document: TextDocument) => T): Promise<T | undefined> {
  const beside = window.activeTextEditor ? undefined : window.visibleTextEditors.at(0);
  if (beside) await window.showTextDocument(beside.document, beside.viewColumn);
  const document = activeSource();
  if (!document) void window.showInformationMessage('Open a C, C++ or Java file first.');
  return document && action(document);
}

export interface Parts {
  client: Client;
  preview: RestylePreview;
  panels: Panels;
  authorshipView: AuthorshipView;
}

export function registerCommands(
  context: ExtensionContext,
  { client, preview, panels, authorshipView }: Parts,
): Disposable[] {
  // A key binding may name the author. A menu passes the file's URI instead, which has no such field.
  const restyle = (command: Restyling) => (options?: Partial<Previewing>) =>
    withSource((document) => preview.open(command, document, options));
  const attributeSelection = ({ uri }: TextDocument): unknown => {
    const { selection } = window.activeTextEditor ?? {};
    const range = selection && !selection.isEmpty ? client.code2ProtocolConverter.asRange(selection) : undefined;
    return runOnServer(client, 'ropgen.server.predict', { uri: uri.toString(), range });
  };

  return Object.entries({
    'ropgen.imitate': restyle('ropgen.server.imitate'),
    'ropgen.hide': restyle('ropgen.server.hide'),
    'ropgen.applyPreview': () => preview.apply(),
    'ropgen.discardPreview': () => preview.discard(),
    'ropgen.fixAll': () =>
      withSource(({ uri }) => runOnServer(client, 'ropgen.server.fixAll', { uri: uri.toString() })),
    'ropgen.check': (options?: { author?: string }) =>
      withSource((document) => panels.check(document, options?.author)),
    'ropgen.attributeSelection': () => withSource(attributeSelection),
    'ropgen.toggleEvidence': () => authorshipView.toggleHighlight(),
    'ropgen.train': (folder?: Uri) => train(context, client, folder),
    'ropgen.trainAmongOthers': () => trainAmongOthers(context, client),
    'ropgen.audit': async (folder?: Uri) => panels.show('Audit', await audit(client, folder)),
    'ropgen.openSample': () => openSample(context, client),
    'ropgen.setUpGpu': () => setUpGpu(context, client),
    'ropgen.saveProfile': () => saveProfile(client),
    'ropgen.chooseModel': chooseModel,
    'ropgen.chooseTarget': () => withSource((document) => chooseTarget(client, document)),
    'ropgen.chooseMe': () => withSource((document) => chooseMe(client, document)),
    'ropgen.showMenu': showMenu,
    'ropgen.showOutput': () => client.outputChannel.show(true),
    'ropgen.restart': () => (client.isRunning() ? client.restart() : client.start()),
  }).map(([name, handler]) => commands.registerCommand(name, handler));
}
