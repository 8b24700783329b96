import { commands, StatusBarAlignment, window, type Disposable } from 'vscode';
import type { Authorship } from '../language-server/protocol.ts';
import { activeSource, type Authorships } from './authorships.ts';
import { withoutIcons } from './plain-text.ts';

const ICONS: Record<Authorship['state'], string> = {
  predicted: 'person',
  'no-model': 'person-add',
  'too-large': 'circle-slash',
  failed: 'warning',
};

/** The status item: who probably wrote the active file. */
export class AuthorStatus implements Disposable {
  readonly item = window.createStatusBarItem('author', StatusBarAlignment.Right, 101);
  private readonly listeners: Disposable[];
  private readonly authorships: Authorships;

  constructor(authorships: Authorships) {
    this.authorships = authorships;
    this.item.name = 'RoPGen Author';
    this.listeners = [authorships.onChange(() => this.draw()), window.onDidChangeActiveTextEditor(() => this.draw())];
  }

  dispose(): void {
    [this.item, ...this.listeners].forEach((part) => part.dispose());
  }

  private draw(): void {
    const authorship = this.authorships.of(activeSource());
    // The side view gives way to a welcome where there is nothing to show, but not just because a panel has the focus.
    if (window.activeTextEditor || window.visibleTextEditors.length === 0)
      void commands.executeCommand('setContext', 'ropgen.hasPrediction', authorship?.state === 'predicted');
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
