import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join, resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-jsonrpc/node';
import { TextDocument, type TextDocumentContentChangeEvent } from 'vscode-languageserver-textdocument';
import type * as Lsp from 'vscode-languageserver/node';
import type { Command, Commands, InitializationOptions, Outcome } from '../../language-server/protocol.ts';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
const ROPGEN_LSP = [process.execPath, join(DIST, 'cli.js'), 'lsp'];

const CAPABILITIES: Lsp.ClientCapabilities = {
  workspace: { applyEdit: true, configuration: true, workspaceEdit: { documentChanges: true } },
  textDocument: {
    codeAction: { disabledSupport: true, isPreferredSupport: true, resolveSupport: { properties: ['edit'] } },
  },
  window: { workDoneProgress: true },
};

type Test<T> = (value: T) => boolean;

/** A plain LSP editor, for tests and benchmarks. It knows nothing of RoPGen's own dialogs. */
export class Editor {
  readonly process: ChildProcessByStdio<Writable, Readable, null>;
  readonly connection: ReturnType<typeof createMessageConnection>;
  /** The title to pick when asked, given the titles on offer. */
  answer: (titles: string[]) => string | undefined = () => undefined;
  readonly questions: string[] = [];
  readonly received: { method: string; params: unknown }[] = [];
  private readonly documents = new Map<string, TextDocument>();
  private readonly events = new EventEmitter();
  private settings = {};
  private readonly root: string;

  static async start(root: string, options: InitializationOptions = {}, command = ROPGEN_LSP): Promise<Editor> {
    const editor = new Editor(root, command);
    await editor.request('initialize', {
      processId: process.pid,
      rootUri: pathToFileURL(root).href,
      capabilities: CAPABILITIES,
      initializationOptions: options,
    });
    editor.notify('initialized', {});
    return editor;
  }

  private constructor(root: string, [program, ...args]: string[]) {
    this.root = root;
    this.process = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    const { stdout, stdin } = this.process;
    const connection = createMessageConnection(new StreamMessageReader(stdout), new StreamMessageWriter(stdin));
    connection.onNotification((method, params) => this.receive(method, params));
    connection.onUnhandledProgress((params) => this.receive('$/progress', params));
    connection.onRequest('window/workDoneProgress/create', () => null);
    connection.onRequest('workspace/configuration', () => [this.settings]);
    connection.onRequest('workspace/applyEdit', ({ edit }: Lsp.ApplyWorkspaceEditParams) => ({
      applied: this.apply(edit),
    }));
    connection.onRequest('window/showMessageRequest', ({ message, actions = [] }: Lsp.ShowMessageRequestParams) => {
      this.questions.push(message);
      const title = this.answer(actions.map((action) => action.title));
      return title ? { title } : null;
    });
    connection.listen();
    this.connection = connection;
  }

  /** The first such notification that no earlier call has taken. */
  async next<T>(method: string, matches: Test<T> = () => true): Promise<T> {
    for (;;) {
      const at = this.received.findIndex((message) => message.method === method && matches(message.params as T));
      if (at >= 0) return this.received.splice(at, 1)[0].params as T;
      await once(this.events, 'received');
    }
  }

  /** The next notification about the document as it now stands. */
  nextAbout<T extends { uri: string; version?: number }>(method: string, uri: string, matches?: Test<T>): Promise<T> {
    const { version } = this.document(uri);
    return this.next<T>(
      method,
      (about) => about.uri === uri && about.version === version && (matches?.(about) ?? true),
    );
  }

  async diagnostics(uri: string, matches: Test<Lsp.Diagnostic[]> = () => true): Promise<Lsp.Diagnostic[]> {
    const fits: Test<Lsp.PublishDiagnosticsParams> = ({ diagnostics }) => matches(diagnostics);
    return (await this.nextAbout('textDocument/publishDiagnostics', uri, fits)).diagnostics;
  }

  request<T>(method: string, params: object): Promise<T> {
    return this.connection.sendRequest(method, params);
  }

  notify(method: string, params: object): void {
    void this.connection.sendNotification(method, params);
  }

  configure(settings: object): void {
    this.settings = settings;
    this.notify('workspace/didChangeConfiguration', { settings: null });
  }

  open(name: string, text: string, languageId = 'cpp'): string {
    const uri = name.startsWith('untitled:') ? name : pathToFileURL(resolve(this.root, name)).href;
    this.documents.set(uri, TextDocument.create(uri, languageId, 1, text));
    this.notify('textDocument/didOpen', { textDocument: { uri, languageId, version: 1, text } });
    return uri;
  }

  close(uri: string): void {
    this.documents.delete(uri);
    this.notify('textDocument/didClose', { textDocument: { uri } });
  }

  document(uri: string): TextDocument {
    const document = this.documents.get(uri);
    if (!document) throw new Error(`${uri} is not open`);
    return document;
  }

  text(uri: string, range?: Lsp.Range): string {
    return this.document(uri).getText(range);
  }

  change(uri: string, change: TextDocumentContentChangeEvent): void {
    const version = this.document(uri).version + 1;
    TextDocument.update(this.document(uri), [change], version);
    this.notify('textDocument/didChange', { textDocument: { uri, version }, contentChanges: [change] });
  }

  pointAt(uri: string, offset: number): Lsp.Range {
    const position = this.document(uri).positionAt(offset);
    return { start: position, end: position };
  }

  type(uri: string, offset: number, text: string): void {
    this.change(uri, { range: this.pointAt(uri, offset), text });
  }

  apply({ documentChanges }: Lsp.WorkspaceEdit): boolean {
    const [{ textDocument, edits }] = documentChanges as Lsp.TextDocumentEdit[];
    const document = this.document(textDocument.uri);
    if (document.version !== textDocument.version) return false;
    this.change(textDocument.uri, { text: TextDocument.applyEdits(document, edits as Lsp.TextEdit[]) });
    return true;
  }

  actions(uri: string, range: Lsp.Range, context: Partial<Lsp.CodeActionContext> = {}): Promise<Lsp.CodeAction[]> {
    const params = { textDocument: { uri }, range, context: { diagnostics: [], ...context } };
    return this.request('textDocument/codeAction', params);
  }

  /** Whether the action's edit was applied. */
  async choose(action: Lsp.CodeAction): Promise<boolean> {
    const { edit } = action.edit ? action : await this.request<Lsp.CodeAction>('codeAction/resolve', action);
    return !!edit && this.apply(edit);
  }

  execute<Name extends Command>(command: Name, argument: Commands[Name]): Promise<Outcome | null> {
    return this.request('workspace/executeCommand', { command, arguments: [argument] });
  }

  async stop(): Promise<void> {
    if (this.process.exitCode === null && this.process.signalCode === null) {
      await this.connection.sendRequest('shutdown');
      await Promise.all([once(this.process, 'exit'), this.connection.sendNotification('exit')]);
    }
    this.connection.dispose();
  }

  private receive(method: string, params: unknown): void {
    this.received.push({ method, params });
    this.events.emit('received');
  }
}
