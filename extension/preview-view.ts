/** The Restyling view: the file that Apply will change, the prediction before and after, and attributes to tick. */
import { commands, EventEmitter, TreeItem, TreeItemCheckboxState, window, type Disposable } from 'vscode';
import type { FilePreview, Row } from './preview.ts';

const { Checked, Unchecked } = TreeItemCheckboxState;

type Item = Row & { of: FilePreview };

function messageOf({ name, isSearching, isFresh, result }: FilePreview): string {
  if (isSearching || !result) return `Restyling ${name}…`;
  if (!isFresh) return `${name} has changed since, so this preview can't be applied. Discard it, and restyle again.`;
  return [`${name}: ${result.headline}`, ...(result.notes ?? [])].join('\n\n');
}

function treeItemOf({ name, count, isTicked, of }: Item): TreeItem {
  return Object.assign(new TreeItem(name), {
    id: `${of.uri.query} ${name}`,
    checkboxState: isTicked ? Checked : Unchecked,
    description: count > 0 ? `×${count}` : '',
  });
}

export class PreviewView implements Disposable {
  private readonly changed = new EventEmitter<void>();
  private readonly view = window.createTreeView<Item>('ropgen.preview', {
    treeDataProvider: {
      onDidChangeTreeData: this.changed.event,
      getChildren: () => this.items,
      getTreeItem: treeItemOf,
    },
  });
  private items: Item[] = [];

  constructor(onTick: (preview: FilePreview) => void) {
    this.view.onDidChangeCheckboxState(({ items }) => {
      for (const [{ id, of }, state] of items) of.tick(id, state === Checked);
      new Set(items.map(([{ of }]) => of)).forEach((preview) => onTick(preview));
    });
  }

  async draw(preview: FilePreview | undefined): Promise<void> {
    this.items = preview?.rows.map((row) => ({ ...row, of: preview })) ?? [];
    this.view.message = preview && messageOf(preview);
    this.changed.fire();
    await commands.executeCommand('setContext', 'ropgen.isPreviewing', preview !== undefined);
  }

  async reveal(): Promise<void> {
    await commands.executeCommand('ropgen.preview.focus', { preserveFocus: true });
  }

  dispose(): void {
    this.view.dispose();
  }
}
