import { StatusBarAlignment, window, workspace, type Disposable, type TextDocument } from 'vscode';
import { AuthorshipNotification, type Authorship } from '../language-server/protocol';
import { LANGUAGE_IDS, SCHEMES, type Client } from './client';
import { withoutIcons } from './plain-text';

const ICONS: Record<Authorship['state'], string> = {
  predicted: 'person',
  'no-model': 'person-add',
  'too-large': 'circle-slash',
  failed: 'warning',
};

/** The active document, if it is one that RoPGen serves. */
export function activeSource(): TextDocument | undefined {
  const document = window.activeTextEditor?.document;
  const isServed = document && LANGUAGE_IDS.includes(document.languageId) && SCHEMES.includes(document.uri.scheme);
  return isServed ? document : undefined;
}

/** The status item: who probably wrote the active file. */
export class AuthorStatus implements Disposable {
  readonly item = window.createStatusBarItem('author', StatusBarAlignment.Right, 101);
  private readonly known = new Map<string, Authorship>();
  private readonly listeners: Disposable[];

  constructor(client: Client) {
    this.item.name = 'RoPGen Author';
    this.listeners = [
      client.onNotification(AuthorshipNotification, (authorship) => {
        this.known.set(authorship.uri, authorship);
        this.draw();
      }),
      client.onDidChangeState(() => {
        this.known.clear();
        this.draw();
      }),
      window.onDidChangeActiveTextEditor(() => this.draw()),
      workspace.onDidCloseTextDocument(({ uri }) => {
        this.known.delete(uri.toString());
        this.draw();
      }),
    ];
  }

  dispose(): void {
    [this.item, ...this.listeners].forEach((part) => part.dispose());
  }

  private draw(): void {
    const authorship = this.known.get(activeSource()?.uri.toString() ?? '');
    if (!authorship) return this.item.hide();
    const { state, label, explanation } = authorship;
    this.item.text = `$(${ICONS[state]}) ${state === 'predicted' ? '' : 'RoPGen: '}${withoutIcons(label)}`;
    // Plain text, since names come from users' files.
    this.item.tooltip = explanation;
    this.item.command = state === 'no-model' ? 'ropgen.train' : 'ropgen.showMenu';
    this.item.accessibilityInformation = { label: `RoPGen: ${label}`, role: 'button' };
    this.item.show();
  }
}
