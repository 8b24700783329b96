import { ViewColumn, window, type Disposable, type WebviewPanel } from 'vscode';
import type { Click } from '../language-server/protocol.ts';

export const PAGE_OPTIONS = { enableScripts: true, localResourceRoots: [] };

/** Shows a page that the language server wrote. It never takes the keyboard, since the user may be typing by then. */
export class Panel implements Disposable {
  private panel?: WebviewPanel;
  private readonly title: string;
  private readonly onClick?: (click: Click) => void;

  constructor(title: string, onClick?: (click: Click) => void) {
    this.title = title;
    this.onClick = onClick;
  }

  show(page: string): void {
    this.panel ??= this.create();
    this.update(page);
    // In its own group it might cover the editor that is being typed in.
    if (!this.panel.visible) this.panel.reveal(ViewColumn.Beside, true);
  }

  /** Changes the page of a panel that is open, without bringing it forward. */
  update(page: string): void {
    if (this.panel) this.panel.webview.html = page;
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private create(): WebviewPanel {
    const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const panel = window.createWebviewPanel('ropgen.page', this.title, place, {
      ...PAGE_OPTIONS,
      enableFindWidget: true,
    });
    panel.onDidDispose(() => (this.panel = undefined));
    panel.webview.onDidReceiveMessage((click: Click) => this.onClick?.(click));
    return panel;
  }
}
