import { MessageType, ShowMessageNotification, type Connection } from 'vscode-languageserver/node';
import {
  ChooseRequest,
  MessageNotification,
  type InitializationOptions,
  type Message,
  type Question,
} from './protocol.ts';

const TYPES = { info: MessageType.Info, warning: MessageType.Warning, error: MessageType.Error } as const;

/** Talks to the user: through the extension's own dialogs, or in any other editor through LSP's. */
export class Dialogs {
  private isClosed = false;
  private readonly connection: Connection;
  private readonly options: InitializationOptions;

  constructor(connection: Connection, options: InitializationOptions) {
    this.connection = connection;
    this.options = options;
  }

  /** At shutdown, work fails because it is being ended, which is no news to the user. */
  close(): void {
    this.isClosed = true;
  }

  tell(message: Message): void {
    if (this.isClosed) return;
    if (this.options.dialogs) return void this.connection.sendNotification(MessageNotification, message);
    const { level, headline, notes = [], details = [] } = message;
    const text = [headline, ...notes].join('\n');
    void this.connection.sendNotification(ShowMessageNotification.type, { type: TYPES[level], message: text });
    details.forEach((line) => this.log(line));
  }

  /** The index of the user's choice, or undefined if they made none. */
  async choose(question: Question): Promise<number | undefined> {
    if (this.options.dialogs) return (await this.connection.sendRequest(ChooseRequest, question)) ?? undefined;
    const actions = question.choices.map(({ label }) => ({ title: label }));
    const chosen = await this.connection.window.showInformationMessage(question.prompt, ...actions);
    const index = actions.findIndex(({ title }) => title === chosen?.title);
    return index < 0 ? undefined : index;
  }

  log(line: string): void {
    this.connection.console.info(line);
  }

  readonly logError = (error: unknown): void => {
    this.connection.console.error((error instanceof Error && error.stack) || String(error));
  };
}
