import { CancellationTokenSource, window, type CancellationToken, type Disposable, type TextDocument } from 'vscode';
import { activeSource, type Authorships } from './authorships.ts';

/** A view that redrew with every key would only flicker. */
const REST_MS = 400;

/** Redraws a side view for the active file, once typing rests, and only while the view can be seen. */
export class Follower implements Disposable {
  private timer?: NodeJS.Timeout;
  private drawing?: CancellationTokenSource;
  private readonly listeners: Disposable[];
  private readonly isVisible: () => boolean;
  private readonly draw: (document: TextDocument | undefined, token: CancellationToken) => Promise<void>;

  constructor(
    authorships: Authorships,
    isVisible: () => boolean,
    draw: (document: TextDocument | undefined, token: CancellationToken) => Promise<void>,
  ) {
    this.isVisible = isVisible;
    this.draw = draw;
    this.listeners = [
      authorships.onChange((uri) => uri === activeSource()?.uri.toString() && this.schedule(REST_MS)),
      // There is no active editor while a panel has the focus, and the view should stay as it is.
      window.onDidChangeActiveTextEditor(
        (editor) => (editor || window.visibleTextEditors.length === 0) && this.schedule(),
      ),
    ];
  }

  schedule(delay = 0): void {
    this.stop();
    if (!this.isVisible()) return;
    const { token } = (this.drawing = new CancellationTokenSource());
    // A request fails if it is cancelled or the server restarts, and either way another follows.
    this.timer = setTimeout(() => this.draw(activeSource(), token).catch(() => {}), delay);
  }

  dispose(): void {
    this.stop();
    this.listeners.forEach((listener) => listener.dispose());
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.drawing?.cancel();
  }
}
