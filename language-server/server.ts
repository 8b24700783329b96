import { createConnection, DidChangeConfigurationNotification, TextDocumentSyncKind } from 'vscode-languageserver/node';
import { prepareParser } from '../core/syntax/parser';
import { AuthorsRequest as ModelAuthorsRequest } from '../model-server/protocol';
import { version } from '../package.json';
import { Predictions } from './authorship';
import { ACTION_KINDS, codeActions } from './code-actions';
import { executeCommand } from './commands';
import { Diagnostics } from './diagnostics';
import { Dialogs } from './dialogs';
import { Documents } from './documents';
import { ModelClient } from './model-client';
import { ModelWatcher } from './model-watcher';
import { AuthorsRequest, PredictRequest, PROGRESS_TITLES, type InitializationOptions } from './protocol';
import { resolveAction } from './rewrite-actions';
import type { Services } from './services';
import { modelOf, SettingsReader } from './settings';

/** Serves LSP on standard input and output, until the editor says to exit or goes away. */
export function startLanguageServer(): void {
  const connection = createConnection(process.stdin, process.stdout);

  connection.onInitialize(async (client) => {
    const options: InitializationOptions = client.initializationOptions ?? {};
    const dialogs = new Dialogs(connection, options);
    const settings = new SettingsReader(connection, client, dialogs);
    const documents = new Documents(connection, settings);
    const models = new ModelClient(dialogs, () => refresh());
    const services: Services = { connection, capabilities: client.capabilities, dialogs, documents, models };
    const diagnostics = new Diagnostics(services);
    const predictions = new Predictions(services);
    const watcher = new ModelWatcher(() => refresh());

    function update(uri: string): void {
      diagnostics.schedule(uri);
      predictions.schedule(uri);
      void settings.of(uri).then(({ model }) => model && watcher.watch(model));
    }

    function refresh(): void {
      diagnostics.forgetTargets();
      documents.uris().forEach(update);
    }

    documents.onChange(update);
    documents.onClose((uri) => {
      diagnostics.clear(uri);
      settings.forget(uri);
    });
    connection.onInitialized(() => {
      if (!client.capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) return;
      void connection.client.register(DidChangeConfigurationNotification.type, { section: 'ropgen' });
    });
    connection.onDidChangeConfiguration((change) => {
      settings.change(change.settings?.ropgen);
      refresh();
    });
    connection.onCodeAction((params, token) => codeActions(services, diagnostics, params, token));
    connection.onCodeActionResolve((action) => resolveAction(services, action));
    connection.onExecuteCommand((params, token, progress) => executeCommand(services, params, token, progress));
    connection.onRequest(PredictRequest, ({ uri }) => predictions.of(uri));
    connection.onRequest(AuthorsRequest, async ({ uri }) => {
      const model = modelOf(await settings.of(uri));
      return model ? models.ask(ModelAuthorsRequest, { model }) : [];
    });
    connection.onShutdown(() => models.stop());

    await prepareParser();
    return {
      serverInfo: { name: 'ropgen', version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        codeActionProvider: { codeActionKinds: ACTION_KINDS, resolveProvider: true },
        executeCommandProvider: { commands: Object.keys(PROGRESS_TITLES), workDoneProgress: true },
      },
    };
  });

  connection.listen();
}
