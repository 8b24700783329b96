/** One file's restyling, from the start of its search until it is applied or discarded. */
import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { CancellationTokenSource, TabInputTextDiff, Uri, window, type Tab, type TextDocument } from 'vscode';
import type { Outcome, Preview, Previewing } from '../language-server/protocol.ts';
import type { Client } from './client.ts';
import { runOnServer } from './progress.ts';

export const PREVIEW_SCHEME = 'ropgen-preview';

export type Restyling = 'ropgen.server.imitate' | 'ropgen.server.hide';
export type Row = Preview['changes'][number] & { isTicked: boolean };

/** The restyled text that a tab shows, if it shows one. */
export function previewUriIn({ input }: Tab): Uri | undefined {
  return input instanceof TabInputTextDiff && input.modified.scheme === PREVIEW_SCHEME ? input.modified : undefined;
}

export class FilePreview {
  readonly document: TextDocument;
  /** Of the restyled text. No two previews share one, so a diff never shows another's text. */
  readonly uri: Uri;
  /** The last search that ended with a preview. */
  result?: Outcome & { preview: Preview };
  private search?: { cancellation: CancellationTokenSource; ended: Promise<unknown> };
  /** An attribute stays listed once it is unticked, and so no longer changes. */
  private readonly listed = new Map<number, string>();
  private readonly unticked = new Set<number>();
  private readonly client: Client;
  private readonly command: Restyling;

  constructor(client: Client, command: Restyling, document: TextDocument) {
    this.client = client;
    this.command = command;
    this.document = document;
    const path = `/restyled.${document.languageId}`;
    this.uri = Uri.from({ scheme: PREVIEW_SCHEME, path, query: randomUUID() });
  }

  get name(): string {
    return basename(this.document.fileName);
  }

  get isFresh(): boolean {
    return !this.document.isClosed && this.document.version === this.result?.preview.version;
  }

  get isSearching(): boolean {
    return this.search !== undefined;
  }

  get tabs(): Tab[] {
    const isOwn = (tab: Tab): boolean => previewUriIn(tab)?.query === this.uri.query;
    return window.tabGroups.all.flatMap(({ tabs }) => tabs.filter(isOwn));
  }

  get rows(): Row[] {
    const counts = new Map(this.result?.preview.changes.map(({ id, count }) => [id, count]));
    return [...this.listed]
      .sort(([a], [b]) => a - b)
      .map(([id, name]) => ({ id, name, count: counts.get(id) ?? 0, isTicked: !this.unticked.has(id) }));
  }

  tick(id: number, isTicked: boolean): void {
    if (isTicked) this.unticked.delete(id);
    else this.unticked.add(id);
  }

  /** Replaces any search that is under way. Undefined if this one is replaced or stopped in its turn. */
  run({ author, like }: Partial<Previewing>): Promise<Outcome | null | undefined> {
    this.stop();
    const cancellation = new CancellationTokenSource();
    const asked = { uri: this.document.uri.toString(), author, like, except: [...this.unticked], preview: true };
    const searching = runOnServer(this.client, this.command as 'ropgen.server.hide', asked, cancellation.token);
    const ended = searching.then((outcome) =>
      cancellation.token.isCancellationRequested ? undefined : this.take(outcome),
    );
    this.search = { cancellation, ended };
    return ended;
  }

  /** Resolves once no search is under way. */
  async settled(): Promise<void> {
    while (this.search) await this.search.ended;
  }

  stop(): void {
    this.search?.cancellation.cancel();
    this.search = undefined;
  }

  private take(outcome: Outcome | null): Outcome | null {
    this.search = undefined;
    // An older result would not match the ticks.
    this.result = outcome?.preview ? { ...outcome, preview: outcome.preview } : undefined;
    for (const { id, name } of outcome?.preview?.changes ?? []) this.listed.set(id, name);
    return outcome;
  }
}
