import { EventEmitter, window, workspace, type Disposable, type TextDocument } from 'vscode';
import { AuthorshipNotification, type DocumentAuthorship } from '../language-server/protocol.ts';
import { LANGUAGE_IDS, SCHEMES, type Client } from './client.ts';

/** The active document, if it is one that RoPGen serves. */
export function activeSource(): TextDocument | undefined {
  const document = window.activeTextEditor?.document;
  const isServed = document && LANGUAGE_IDS.includes(document.languageId) && SCHEMES.includes(document.uri.scheme);
  return isServed ? document : undefined;
}

/** What the server last said of each open document. It speaks whenever the text, the settings or the model change. */
export class Authorships implements Disposable {
  private readonly changed = new EventEmitter<string>();
  readonly onChange = this.changed.event;
  private readonly known = new Map<string, DocumentAuthorship>();
  private readonly listeners: Disposable[];

  constructor(client: Client) {
    this.listeners = [
      client.onNotification(AuthorshipNotification, (authorship) => {
        this.known.set(authorship.uri, authorship);
        this.changed.fire(authorship.uri);
      }),
      client.onDidChangeState(() => [...this.known.keys()].forEach((uri) => this.forget(uri))),
      workspace.onDidCloseTextDocument(({ uri }) => this.forget(uri.toString())),
    ];
  }

  of(document: Pick<TextDocument, 'uri'> | undefined): DocumentAuthorship | undefined {
    return this.known.get(document?.uri.toString() ?? '');
  }

  dispose(): void {
    this.listeners.forEach((listener) => listener.dispose());
  }

  private forget(uri: string): void {
    this.known.delete(uri);
    this.changed.fire(uri);
  }
}
