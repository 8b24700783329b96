/** The side view of the candidates and the evidence, and that evidence highlighted in the source. */
import {
  OverviewRulerLane,
  Range,
  TextEditorRevealType,
  ThemeColor,
  window,
  workspace,
  type CancellationToken,
  type Disposable,
  type TextDocument,
  type WebviewView,
} from 'vscode';
import { ExplainRequest, type Click, type Explanation } from '../language-server/protocol.ts';
import type { Authorships } from './authorships.ts';
import type { Client } from './client.ts';
import { Follower } from './follower.ts';
import { PAGE_OPTIONS } from './panel.ts';

const rangeOf = ({ line, lastLine }: Explanation['lines'][number]): Range => new Range(line - 1, 0, lastLine - 1, 0);

export class AuthorshipView implements Disposable {
  private readonly highlight = window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new ThemeColor('editor.findMatchHighlightBackground'),
    overviewRulerColor: new ThemeColor('editorOverviewRuler.findMatchForeground'),
    overviewRulerLane: OverviewRulerLane.Center,
  });
  private readonly follower: Follower;
  private readonly listeners: Disposable[];
  private view?: WebviewView;
  private shown?: { document: TextDocument; explanation: Explanation };
  private isHighlighting = false;
  private readonly client: Client;

  constructor(client: Client, authorships: Authorships) {
    this.client = client;
    this.follower = new Follower(
      authorships,
      () => this.isHighlighting || !!this.view?.visible,
      (document, token) => this.draw(document, token),
    );
    this.listeners = [
      window.registerWebviewViewProvider('ropgen.authorship', { resolveWebviewView: (view) => this.adopt(view) }),
      workspace.onDidChangeTextDocument(({ document }) => document === this.shown?.document && this.decorate()),
    ];
  }

  toggleHighlight(): void {
    this.isHighlighting = !this.isHighlighting;
    this.decorate();
    this.follower.schedule();
  }

  dispose(): void {
    [this.highlight, this.follower, ...this.listeners].forEach((part) => part.dispose());
  }

  private adopt(view: WebviewView): void {
    this.view = view;
    view.webview.options = PAGE_OPTIONS;
    view.webview.onDidReceiveMessage((click: Click) => this.reveal(click));
    view.onDidChangeVisibility(() => this.follower.schedule());
    view.onDidDispose(() => (this.view = undefined));
    this.follower.schedule();
  }

  private async draw(document: TextDocument | undefined, token: CancellationToken): Promise<void> {
    if (!document) return;
    const isUpToDate = this.shown?.document === document && this.shown.explanation.version === document.version;
    for (const withEvidence of isUpToDate ? [true] : [false, true]) {
      const explanation = await this.client.sendRequest(
        ExplainRequest,
        { uri: document.uri.toString(), withEvidence },
        token,
      );
      if (token.isCancellationRequested || !explanation) return;
      this.shown = { document, explanation };
      if (this.view) this.view.webview.html = explanation.page;
      this.decorate();
    }
  }

  /** Lines that were found in an older text may have moved. */
  private freshLines(): Explanation['lines'] {
    return this.shown?.explanation.version === this.shown?.document.version
      ? (this.shown?.explanation.lines ?? [])
      : [];
  }

  private decorate(): void {
    for (const editor of window.visibleTextEditors) {
      const lines = this.isHighlighting && editor.document === this.shown?.document ? this.freshLines() : [];
      editor.setDecorations(this.highlight, lines.map(rangeOf));
    }
  }

  private async reveal({ index }: Click): Promise<void> {
    const line = this.freshLines().at(index);
    if (!line || !this.shown) return;
    const editor = await window.showTextDocument(this.shown.document, { selection: rangeOf(line) });
    editor.revealRange(rangeOf(line), TextEditorRevealType.InCenterIfOutsideViewport);
  }
}
