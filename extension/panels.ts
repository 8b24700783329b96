/** The pages of a robustness check and of an audit. The language server writes them. */
import { ViewColumn, window, type Disposable, type TextDocument, type WebviewPanel } from 'vscode';
import type { Click, Outcome } from '../language-server/protocol.ts';
import type { Client } from './client.ts';
import { runOnServer } from './progress.ts';

export const PAGE_OPTIONS = { enableScripts: true, localResourceRoots: [] };

export class Panels implements Disposable {
  private readonly open = new Map<string, WebviewPanel>();
  private checked?: { document: TextDocument; suggestions: Outcome['suggestions'] };
  private readonly client: Client;

  constructor(client: Client) {
    this.client = client;
  }

  show(title: string, outcome: Outcome | null): Outcome | null {
    if (!outcome?.page) return outcome;
    const panel = this.open.get(title) ?? this.create(title);
    panel.webview.html = outcome.page;
    panel.reveal();
    return outcome;
  }

  async check(document: TextDocument, author?: string): Promise<Outcome | null> {
    const outcome = await runOnServer(this.client, 'ropgen.server.check', { uri: document.uri.toString(), author });
    if (outcome?.page) this.checked = { document, suggestions: outcome.suggestions };
    return this.show('Robustness', outcome);
  }

  dispose(): void {
    this.open.forEach((panel) => panel.dispose());
  }

  private create(title: string): WebviewPanel {
    const panel = window.createWebviewPanel('ropgen.page', title, ViewColumn.Beside, {
      ...PAGE_OPTIONS,
      enableFindWidget: true,
    });
    panel.onDidDispose(() => this.open.delete(title));
    panel.webview.onDidReceiveMessage((click: Click) => this.applySuggestion(click));
    this.open.set(title, panel);
    return panel;
  }

  /** The moves are planned again on the text as it now stands. One click counts, until the page has been renewed. */
  private async applySuggestion({ kind, index }: Click): Promise<void> {
    const { checked } = this;
    const moves = kind === 'line' ? undefined : checked?.suggestions?.moves[kind][index];
    if (!checked || !moves) return;
    this.checked = undefined;
    await window.showTextDocument(checked.document, { viewColumn: ViewColumn.One, preserveFocus: true });
    await runOnServer(this.client, 'ropgen.server.replay', { uri: checked.document.uri.toString(), moves });
    await this.check(checked.document, checked.suggestions?.author);
    this.checked ??= checked;
  }
}
