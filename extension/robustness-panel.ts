/** The page of a robustness check. Its buttons are there only while the figures beside them hold. */
import { Uri, ViewColumn, window, workspace, type Disposable, type TextDocument } from 'vscode';
import type { Click, Outcome, Suggestions } from '../language-server/protocol.ts';
import type { Authorships } from './authorships.ts';
import type { Client } from './client.ts';
import { tell } from './dialogs.ts';
import { Panel } from './panel.ts';
import { runOnServer } from './progress.ts';
import { columnOf, isAtOrBelow } from './tabs.ts';

export class RobustnessPanel implements Disposable {
  private readonly panel = new Panel('Robustness', (click) => void this.onClick(click));
  private checked?: Suggestions & { uri: Uri; page: string };
  private isBusy = false;
  private readonly listeners: Disposable[];
  private readonly client: Client;
  private readonly authorships: Authorships;

  constructor(client: Client, authorships: Authorships) {
    this.client = client;
    this.authorships = authorships;
    this.listeners = [
      authorships.onChange((uri) => uri === this.checked?.uri.toString() && this.panel.update(this.page)),
      workspace.onDidRenameFiles(({ files }) => files.forEach(({ oldUri, newUri }) => this.onRename(oldUri, newUri))),
    ];
  }

  async check({ uri }: TextDocument, author?: string): Promise<Outcome | null> {
    const outcome = await runOnServer(this.client, 'ropgen.server.check', { uri: uri.toString(), author });
    if (!outcome?.page || !outcome.suggestions) return outcome;
    this.checked = { ...outcome.suggestions, uri, page: outcome.page };
    this.panel.show(this.page);
    return outcome;
  }

  dispose(): void {
    [this.panel, ...this.listeners].forEach((part) => part.dispose());
  }

  private get page(): string {
    if (!this.checked) return '';
    const { uri, stamp, page, outdatedPage } = this.checked;
    return this.authorships.of({ uri })?.stamp === stamp ? page : outdatedPage;
  }

  /** Check Again then finds the file under its new name. */
  private onRename(from: Uri, to: Uri): void {
    if (!this.checked || !isAtOrBelow(this.checked.uri, from)) return;
    this.checked.uri = Uri.joinPath(to, this.checked.uri.path.slice(from.path.length));
    this.panel.update(this.page);
  }

  /** One click counts, until the check that follows it has ended. */
  private async onClick({ kind, index }: Click): Promise<void> {
    if (!this.checked || this.isBusy) return;
    const { uri, stamp, author, moves } = this.checked;
    this.isBusy = true;
    try {
      const document = await this.showSource(uri);
      if (!document) return;
      if (kind === 'rewrite' || kind === 'flip')
        await runOnServer(this.client, 'ropgen.server.replay', {
          uri: uri.toString(),
          moves: moves[kind][index],
          stamp,
        });
      await this.check(document, author);
    } finally {
      this.isBusy = false;
    }
  }

  private async showSource(uri: Uri): Promise<TextDocument | undefined> {
    try {
      const document = await workspace.openTextDocument(uri);
      const viewColumn = columnOf(document) ?? ViewColumn.One;
      await window.showTextDocument(document, { viewColumn, preserveFocus: true, preview: false });
      return document;
    } catch {
      void tell(this.client, { level: 'warning', headline: `${workspace.asRelativePath(uri)} is no longer there.` });
      return undefined;
    }
  }
}
