/** The side view of a file's attributes beside its target's. Each value leads to its sites. */
import {
  EventEmitter,
  Location,
  ThemeColor,
  ThemeIcon,
  TreeItem,
  TreeItemCollapsibleState,
  window,
  type CancellationToken,
  type Disposable,
  type TextDocument,
} from 'vscode';
import { HabitsRequest, type Habits } from '../language-server/protocol.ts';
import type { Authorships } from './authorships.ts';
import type { Client } from './client.ts';
import { Follower } from './follower.ts';

type Attribute = Habits['attributes'][number];
type Row = { attribute: Attribute; value?: Attribute['values'][number] };

const VALUES_SHOWN = 2;

const listed = (values: readonly string[]): string =>
  values.slice(0, VALUES_SHOWN).join(', ') + (values.length > VALUES_SHOWN ? '…' : '') || 'none';

export class StyleView implements Disposable {
  private readonly changed = new EventEmitter<void>();
  private readonly view = window.createTreeView<Row>('ropgen.style', {
    treeDataProvider: {
      onDidChangeTreeData: this.changed.event,
      getChildren: (row) => this.rowsIn(row),
      getTreeItem: (row) => this.itemOf(row),
    },
    showCollapseAll: true,
  });
  private readonly follower: Follower;
  private shown?: Habits & { document: TextDocument };
  private readonly client: Client;

  constructor(client: Client, authorships: Authorships) {
    this.client = client;
    this.follower = new Follower(
      authorships,
      () => this.view.visible,
      (document, token) => this.draw(document, token),
    );
    this.view.onDidChangeVisibility(() => this.follower.schedule());
  }

  dispose(): void {
    [this.view, this.follower].forEach((part) => part.dispose());
  }

  private async draw(document: TextDocument | undefined, token: CancellationToken): Promise<void> {
    const habits = document && (await this.client.sendRequest(HabitsRequest, { uri: document.uri.toString() }, token));
    if (token.isCancellationRequested) return;
    this.shown = habits ? { ...habits, document } : undefined;
    this.view.description = habits?.target && `beside ${habits.target}`;
    this.changed.fire();
  }

  private rowsIn(row?: Row): Row[] {
    return row
      ? row.attribute.values.map((value) => ({ ...row, value }))
      : (this.shown?.attributes.map((attribute) => ({ attribute })) ?? []);
  }

  private itemOf({ attribute, value }: Row): TreeItem {
    const { id, name, values, wanted } = attribute;
    const differs = (own?: string): boolean => wanted.length > 0 && own !== undefined && !wanted.includes(own);
    const iconFor = (own?: string): ThemeIcon =>
      differs(own)
        ? new ThemeIcon('diff', new ThemeColor('list.warningForeground'))
        : new ThemeIcon(wanted.length > 0 && own ? 'check' : 'dash');
    if (!value) {
      const description =
        listed(values.map((one) => one.value)) + (wanted.length > 0 ? ` · target: ${listed(wanted)}` : '');
      const state = values.length > 0 ? TreeItemCollapsibleState.Collapsed : TreeItemCollapsibleState.None;
      return Object.assign(new TreeItem(`${id} ${name}`, state), {
        id: name,
        description,
        iconPath: iconFor(values[0]?.value),
      });
    }
    const uri = this.shown?.document.uri as TextDocument['uri'];
    const sites = value.ranges.map((range) => new Location(uri, this.client.protocol2CodeConverter.asRange(range)));
    const command = {
      title: 'Show Sites',
      command: 'editor.action.goToLocations',
      arguments: [uri, sites[0].range.start, sites, 'peek'],
    };
    return Object.assign(new TreeItem(value.value), {
      description: `×${value.count}`,
      iconPath: iconFor(value.value),
      command,
    });
  }
}
