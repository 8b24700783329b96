/** The restylings that wait for the user, at most one for each file. Each has a diff, and one has the Restyling view. */
import {
  commands,
  EventEmitter,
  Uri,
  ViewColumn,
  window,
  workspace,
  type Disposable,
  type Tab,
  type TextDocument,
} from 'vscode';
import { FILE_CHANGED, type Outcome, type Previewing } from '../language-server/protocol.ts';
import type { Client } from './client.ts';
import { tell } from './dialogs.ts';
import { PreviewView } from './preview-view.ts';
import { FilePreview, PREVIEW_SCHEME, previewUriIn, type Restyling } from './preview.ts';
import { columnOf, isAtOrBelow, watchingUser } from './tabs.ts';

export class Previews implements Disposable {
  private readonly all = new Set<FilePreview>();
  /** The one that the view shows. */
  private current?: FilePreview;
  private readonly view = new PreviewView((preview) => void this.runAgain(preview));
  private readonly textChanged = new EventEmitter<Uri>();
  private readonly listeners: Disposable[];
  private readonly client: Client;

  constructor(client: Client) {
    this.client = client;
    this.listeners = [
      workspace.registerTextDocumentContentProvider(PREVIEW_SCHEME, {
        onDidChange: this.textChanged.event,
        provideTextDocumentContent: (uri) => this.at(uri)?.result?.preview.text ?? '',
      }),
      window.tabGroups.onDidChangeTabs(({ closed }) => closed.forEach((tab) => this.onTabClosed(tab))),
      window.onDidChangeActiveTextEditor((editor) => this.follow(editor?.document)),
      workspace.onDidChangeTextDocument(({ document }) => document === this.current?.document && this.draw()),
      workspace.onDidCloseTextDocument((document) => this.close(this.of(document))),
      // Beforehand, while the document is still open and the user can be told why its preview goes.
      workspace.onWillRenameFiles(({ files }) => files.forEach(({ oldUri }) => this.onFileGone(oldUri))),
      workspace.onWillDeleteFiles(({ files }) => files.forEach((uri) => this.onFileGone(uri))),
    ];
  }

  async open(command: Restyling, document: TextDocument, argument: Partial<Previewing> = {}): Promise<Outcome | null> {
    const earlier = this.of(document);
    const preview = new FilePreview(this.client, command, document);
    this.all.add(preview);
    this.current = preview;
    await this.close(earlier);
    // Now, since by the end of the search the user may be typing in another view of the side bar.
    await this.draw();
    await this.view.reveal();
    if (!this.all.has(preview)) return null;

    const { result: outcome, hasMovedOn } = await watchingUser(() => preview.run(argument));
    if (outcome?.preview?.changes.length) {
      await this.showDiff(preview, hasMovedOn);
    } else {
      await this.close(preview);
      if (outcome?.preview) void tell(this.client, outcome);
    }
    return outcome ?? null;
  }

  /** A button on a diff passes the diff's URI. Anything else means the preview that the view shows. */
  async apply(from?: unknown): Promise<void> {
    const preview = this.meantBy(from);
    if (!preview?.result) return;
    await preview.settled();
    const { document, result } = preview;
    // Only the first of two clicks finds it still listed.
    if (!result || !this.forget(preview)) return;
    const edit = await this.client.protocol2CodeConverter.asWorkspaceEdit(result.preview.edit);
    const isApplied = preview.isFresh && (await workspace.applyEdit(edit));
    void tell(this.client, isApplied ? result : { level: 'warning', headline: FILE_CHANGED });
    await this.returnTo(document);
    await this.close(preview);
  }

  async discard(from?: unknown): Promise<void> {
    const preview = this.meantBy(from);
    if (!preview || !this.forget(preview)) return;
    if (preview.tabs.length > 0) await this.returnTo(preview.document);
    await this.close(preview);
  }

  dispose(): void {
    [this.view, ...this.listeners].forEach((part) => part.dispose());
  }

  private at(uri: Uri | undefined): FilePreview | undefined {
    return uri?.scheme === PREVIEW_SCHEME
      ? [...this.all].find((preview) => preview.uri.query === uri.query)
      : undefined;
  }

  private of(document: TextDocument | undefined): FilePreview | undefined {
    return [...this.all].find((preview) => preview.document === document);
  }

  private meantBy(from: unknown): FilePreview | undefined {
    return from instanceof Uri && from.scheme === PREVIEW_SCHEME ? this.at(from) : this.current;
  }

  private draw(): Promise<void> {
    return this.view.draw(this.current);
  }

  /** The preview that a document is either side of. */
  private about(document: TextDocument | undefined): FilePreview | undefined {
    return this.at(document?.uri) ?? this.of(document);
  }

  private follow(document: TextDocument | undefined): void {
    const preview = this.about(document);
    if (!preview || preview === this.current) return;
    this.current = preview;
    void this.draw();
  }

  /** The diff never takes the keyboard, and covers the active editor only if the user has left that alone. */
  private async showDiff(preview: FilePreview, hasMovedOn: boolean): Promise<void> {
    this.current = this.about(window.activeTextEditor?.document) ?? preview;
    await this.draw();
    const options = { preview: false, preserveFocus: true, viewColumn: hasMovedOn ? ViewColumn.Beside : undefined };
    await commands.executeCommand(
      'vscode.diff',
      preview.document.uri,
      preview.uri,
      `${preview.name} ↔ restyled`,
      options,
    );
  }

  private async runAgain(preview: FilePreview): Promise<void> {
    if (!preview.result || !this.all.has(preview)) return;
    const running = preview.run(preview.result.preview.again);
    await this.draw();
    if ((await running) === undefined) return;
    if (!preview.result) return this.close(preview);
    this.textChanged.fire(preview.uri);
    await this.draw();
  }

  private onTabClosed(tab: Tab): void {
    const preview = this.at(previewUriIn(tab));
    if (preview?.tabs.length === 0) this.forget(preview);
  }

  /** Its edit would bring the old file back. */
  private onFileGone(uri: Uri): void {
    for (const preview of this.all) {
      if (!isAtOrBelow(preview.document.uri, uri)) continue;
      void this.close(preview);
      const headline = `${preview.name} was renamed or deleted, so its restyling was discarded.`;
      void tell(this.client, { level: 'warning', headline });
    }
  }

  /** Whether it was still listed. The view does not move on to another, which a second click would then apply. */
  private forget(preview: FilePreview): boolean {
    preview.stop();
    if (this.current === preview) this.current = undefined;
    void this.draw();
    return this.all.delete(preview);
  }

  private async close(preview: FilePreview | undefined): Promise<void> {
    if (!preview) return;
    this.forget(preview);
    await window.tabGroups.close(preview.tabs, true);
  }

  /** Before the diff is closed, which may be the only editor of an unsaved file. */
  private async returnTo(document: TextDocument): Promise<void> {
    if (!document.isClosed) await window.showTextDocument(document, { viewColumn: columnOf(document), preview: false });
  }
}
