/** A restyling that waits for the user: a diff, the prediction before and after, and attributes to tick. */
import { basename } from 'node:path';
import {
  commands,
  EventEmitter,
  TabInputTextDiff,
  TreeItem,
  TreeItemCheckboxState,
  Uri,
  window,
  workspace,
  type Disposable,
  type Tab,
  type TextDocument,
} from 'vscode';
import { FILE_CHANGED, type Outcome, type Preview, type Previewing } from '../language-server/protocol.ts';
import type { Client } from './client.ts';
import { tell } from './dialogs.ts';
import { runOnServer } from './progress.ts';

const SCHEME = 'ropgen-preview';

export type Restyling = 'ropgen.server.imitate' | 'ropgen.server.hide';
type Change = Preview['changes'][number];

interface Pending {
  command: Restyling;
  document: TextDocument;
  outcome: Outcome;
  preview: Preview;
}

export class RestylePreview implements Disposable {
  private readonly changed = new EventEmitter<void>();
  private readonly textChanged = new EventEmitter<Uri>();
  private readonly view = window.createTreeView<Change>('ropgen.preview', {
    treeDataProvider: {
      onDidChangeTreeData: this.changed.event,
      getChildren: () => this.rows(),
      getTreeItem: (row) => this.itemOf(row),
    },
  });
  private readonly listeners: Disposable[];
  private pending?: Pending;
  /** An attribute stays listed once it is unticked, and so no longer changes. */
  private readonly listed = new Map<number, string>();
  private readonly unticked = new Set<number>();
  /** Each tick starts a run, and only the last one's result counts. */
  private latest: Promise<Outcome | null> = Promise.resolve(null);
  private readonly client: Client;

  constructor(client: Client) {
    this.client = client;
    this.listeners = [
      workspace.registerTextDocumentContentProvider(SCHEME, {
        onDidChange: this.textChanged.event,
        provideTextDocumentContent: () => this.pending?.preview.text ?? '',
      }),
      this.view.onDidChangeCheckboxState(({ items }) => {
        for (const [{ id }, state] of items)
          this.unticked[state === TreeItemCheckboxState.Checked ? 'delete' : 'add'](id);
        if (this.pending) void this.run(this.pending.command, this.pending.document, this.pending.preview.again);
      }),
      window.tabGroups.onDidChangeTabs(
        ({ closed }) => closed.some(({ input }) => isPreview(input)) && !openTabs().length && this.forget(),
      ),
    ];
  }

  async open(command: Restyling, document: TextDocument, argument: Partial<Previewing> = {}): Promise<Outcome | null> {
    await this.discard();
    const outcome = await this.run(command, document, argument);
    if (!this.pending) return outcome;
    await commands.executeCommand('setContext', 'ropgen.isPreviewing', true);
    await commands.executeCommand('ropgen.preview.focus');
    await commands.executeCommand(
      'vscode.diff',
      document.uri,
      uriFor(document),
      `${basename(document.fileName)} ↔ restyled`,
      { preview: false },
    );
    return outcome;
  }

  async apply(): Promise<void> {
    for (let awaited; awaited !== this.latest;) await (awaited = this.latest);
    if (!this.pending) return;
    const { document, outcome, preview } = this.pending;
    const edit = await this.client.protocol2CodeConverter.asWorkspaceEdit(preview.edit);
    const isFresh = !document.isClosed && document.version === preview.version;
    const isApplied = isFresh && (await workspace.applyEdit(edit));
    await window.showTextDocument(document);
    await this.discard();
    void tell(this.client, isApplied ? outcome : { level: 'warning', headline: FILE_CHANGED });
  }

  async discard(): Promise<void> {
    // Closing the only editor of an unsaved file would close the file.
    if (this.pending && openTabs().length > 0) await window.showTextDocument(this.pending.document);
    this.forget();
    await window.tabGroups.close(openTabs());
  }

  dispose(): void {
    [this.view, ...this.listeners].forEach((part) => part.dispose());
  }

  private forget(): void {
    this.pending = undefined;
    this.latest = Promise.resolve(null);
    this.listed.clear();
    this.unticked.clear();
    void commands.executeCommand('setContext', 'ropgen.isPreviewing', false);
  }

  private run(command: Restyling, document: TextDocument, argument: Partial<Previewing>): Promise<Outcome | null> {
    const { author, like } = argument;
    const asked = { uri: document.uri.toString(), author, like, except: [...this.unticked], preview: true };
    this.view.message = 'Restyling…';
    const running: Promise<Outcome | null> = runOnServer(this.client, command as 'ropgen.server.hide', asked).then(
      async (outcome) => {
        if (this.latest !== running) return outcome;
        if (outcome?.preview && (this.pending || outcome.preview.changes.length > 0))
          this.show({ command, document, outcome, preview: outcome.preview });
        else await this.discard();
        if (outcome?.preview && !this.pending) void tell(this.client, outcome);
        return outcome;
      },
    );
    return (this.latest = running);
  }

  private show(pending: Pending): void {
    const { document, outcome, preview } = (this.pending = pending);
    for (const { id, name } of preview.changes) this.listed.set(id, name);
    this.view.message = [outcome.headline, ...(outcome.notes ?? [])].join('\n\n');
    this.changed.fire();
    this.textChanged.fire(uriFor(document));
  }

  private rows(): Change[] {
    const countOf = (id: number): number =>
      this.pending?.preview.changes.find((change) => change.id === id)?.count ?? 0;
    return [...this.listed].sort(([a], [b]) => a - b).map(([id, name]) => ({ id, name, count: countOf(id) }));
  }

  private itemOf({ id, name, count }: Change): TreeItem {
    const checkboxState = this.unticked.has(id) ? TreeItemCheckboxState.Unchecked : TreeItemCheckboxState.Checked;
    return Object.assign(new TreeItem(name), { id: name, checkboxState, description: count > 0 ? `×${count}` : '' });
  }
}

function uriFor({ uri, languageId }: TextDocument): Uri {
  return Uri.from({ scheme: SCHEME, path: `/restyled.${languageId}`, query: uri.toString() });
}

function isPreview(input: unknown): boolean {
  return input instanceof TabInputTextDiff && input.modified.scheme === SCHEME;
}

function openTabs(): Tab[] {
  return window.tabGroups.all.flatMap(({ tabs }) => tabs.filter(({ input }) => isPreview(input)));
}
