import { commands, window, type Disposable, type ExtensionContext, type TextDocument, type Uri } from 'vscode';
import type { Outcome, Previewing } from '../language-server/protocol.ts';
import type { AuthorshipView } from './authorship-view.ts';
import { activeSource } from './authorships.ts';
import { restart, type Client } from './client.ts';
import { setUpGpu } from './gpu.ts';
import type { Panel } from './panel.ts';
import type { Restyling } from './preview.ts';
import type { Previews } from './previews.ts';
import { runOnServer } from './progress.ts';
import type { RobustnessPanel } from './robustness-panel.ts';
import { keepActiveTabOpen } from './tabs.ts';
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
  else await keepActiveTabOpen();
  return document && action(document);
}

export interface Parts {
  client: Client;
  previews: Previews;
  robustnessPanel: RobustnessPanel;
  auditPanel: Panel;
  authorshipView: AuthorshipView;
}

export function registerCommands(
  context: ExtensionContext,
  { client, previews, robustnessPanel, auditPanel, authorshipView }: Parts,
): Disposable[] {
  // A key binding may name the author. A menu passes the file's URI instead, which has no such field.
  const restyle = (command: Restyling) => (options?: Partial<Previewing>) =>
    withSource((document) => previews.open(command, document, options));
  const attributeSelection = ({ uri }: TextDocument): unknown => {
    const { selection } = window.activeTextEditor ?? {};
    const range = selection && !selection.isEmpty ? client.code2ProtocolConverter.asRange(selection) : undefined;
    return runOnServer(client, 'ropgen.server.predict', { uri: uri.toString(), range });
  };
  const showAudit = async (folder?: Uri): Promise<Outcome | null> => {
    const outcome = await audit(client, folder);
    if (outcome?.page) auditPanel.show(outcome.page);
    return outcome;
  };

  return Object.entries({
    'ropgen.imitate': restyle('ropgen.server.imitate'),
    'ropgen.hide': restyle('ropgen.server.hide'),
    'ropgen.applyPreview': (from?: unknown) => previews.apply(from),
    'ropgen.discardPreview': (from?: unknown) => previews.discard(from),
    'ropgen.fixAll': () =>
      withSource(({ uri }) => runOnServer(client, 'ropgen.server.fixAll', { uri: uri.toString() })),
    'ropgen.check': (options?: { author?: string }) =>
      withSource((document) => robustnessPanel.check(document, options?.author)),
    'ropgen.attributeSelection': () => withSource(attributeSelection),
    'ropgen.toggleEvidence': () => authorshipView.toggleHighlight(),
    'ropgen.train': (folder?: Uri) => train(context, client, folder),
    'ropgen.trainAmongOthers': () => trainAmongOthers(context, client),
    'ropgen.audit': showAudit,
    'ropgen.openSample': () => openSample(context, client),
    'ropgen.setUpGpu': () => setUpGpu(context, client),
    'ropgen.saveProfile': () => saveProfile(client),
    'ropgen.chooseModel': chooseModel,
    'ropgen.chooseTarget': () => withSource((document) => chooseTarget(client, document)),
    'ropgen.chooseMe': () => withSource((document) => chooseMe(client, document)),
    'ropgen.showMenu': showMenu,
    'ropgen.showOutput': () => client.outputChannel.show(true),
    'ropgen.restart': () => restart(client),
  }).map(([name, handler]) => commands.registerCommand(name, handler));
}
