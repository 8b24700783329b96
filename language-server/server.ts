import {
  CodeLensRefreshRequest,
  createConnection,
  DidChangeConfigurationNotification,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { messageOf } from '../core/errors.ts';
import { prepareParser } from '../core/syntax/parser.ts';
import { AuthorsRequest as ModelAuthorsRequest } from '../model-server/protocol.ts';
import manifest from '../package.json' with { type: 'json' };
import { Predictions } from './authorship.ts';
import { ACTION_KINDS, codeActions } from './code-actions.ts';
import { executeCommand } from './commands.ts';
import { Diagnostics } from './diagnostics.ts';
import { Dialogs } from './dialogs.ts';
import { Documents } from './documents.ts';
import { FileWatcher } from './file-watcher.ts';
import { habitsOf } from './habits.ts';
import { codeLenses, explain } from './judging.ts';
import { ModelClient } from './model-client.ts';
import {
  AuthorsRequest,
  ExplainRequest,
  HabitsRequest,
  PredictRequest,
  PROGRESS_TITLES,
  type InitializationOptions,
} from './protocol.ts';
import { resolveAction } from './rewrite-actions.ts';
import type { Services } from './services.ts';
import { modelOf, SettingsReader } from './settings.ts';
import { Targets } from './targets.ts';

/** Serves LSP on standard input and output, until the editor says to exit or goes away. */
export function startLanguageServer(): void {
  const connection = createConnection(process.stdin, process.stdout);

  connection.onInitialize(async (client) => {
    const options: InitializationOptions = client.initializationOptions ?? {};
    const dialogs = new Dialogs(connection, options);
    const settings = new SettingsReader(connection, client, dialogs);
    const documents = new Documents(connection, settings);
    const models = new ModelClient(dialogs, () => refresh());
    const targets = new Targets(models, dialogs, () => documents.uris().forEach((uri) => diagnostics.schedule(uri)));
    const services: Services = {
      connection,
      capabilities: client.capabilities,
      dialogs,
      documents,
      models,
      targets,
      options,
    };
    const diagnostics = new Diagnostics(services);
    const predictions = new Predictions(services);
    const watcher = new FileWatcher(() => refresh());

    function update(uri: string): void {
      diagnostics.schedule(uri);
      predictions.schedule(uri);
      void settings.of(uri).then(({ watched }) => watched.forEach((path) => watcher.watch(path)));
    }

    function refresh(pushedSettings?: unknown): void {
      settings.change(pushedSettings);
      targets.forget();
      documents.uris().forEach(update);
      if (client.capabilities.workspace?.codeLens?.refreshSupport)
        void connection.sendRequest(CodeLensRefreshRequest.type).catch(dialogs.logError);
    }

    documents.onChange(update);
    documents.onClose((uri) => {
      diagnostics.clear(uri);
      settings.forget(uri);
    });
    connection.onInitialized(() => {
      if (client.capabilities.workspace?.workspaceFolders)
        connection.workspace.onDidChangeWorkspaceFolders(() => refresh());
      if (!client.capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) return;
      void connection.client.register(DidChangeConfigurationNotification.type, { section: 'ropgen' });
    });
    connection.onDidChangeConfiguration((change) => refresh(change.settings?.ropgen));
    connection.onDidChangeWatchedFiles(() => refresh());
    // Half-typed code, or a model that the status item already complains of, must not bring up an error.
    const quietly = <T>(work: Promise<T>): Promise<T | null> =>
      work.catch((error: unknown) => (dialogs.log(messageOf(error)), null));
    connection.onCodeLens(({ textDocument }) => quietly(codeLenses(services, textDocument.uri)));
    connection.onRequest(HabitsRequest, ({ uri }) => quietly(habitsOf(services, uri)));
    connection.onRequest(ExplainRequest, ({ uri, withEvidence }, token) =>
      quietly(explain(services, uri, withEvidence, token)),
    );
    connection.onCodeAction((params, token) => codeActions(services, diagnostics, params, token));
    connection.onCodeActionResolve((action) => resolveAction(services, action));
    connection.onExecuteCommand((params, token, progress) => executeCommand(services, params, token, progress));
    connection.onRequest(PredictRequest, ({ uri }) => predictions.of(uri));
    connection.onRequest(AuthorsRequest, async ({ uri }) => {
      const model = modelOf(await settings.of(uri));
      return (model && (await quietly(models.ask(ModelAuthorsRequest, { model })))) || [];
    });
    connection.onShutdown(() => {
      dialogs.close();
      models.stop();
    });

    await prepareParser();
    return {
      serverInfo: { name: 'ropgen', version: manifest.version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        codeActionProvider: { codeActionKinds: ACTION_KINDS, resolveProvider: true },
        codeLensProvider: {},
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
        executeCommandProvider: { commands: Object.keys(PROGRESS_TITLES), workDoneProgress: true },
      },
    };
  });

  connection.listen();
}
