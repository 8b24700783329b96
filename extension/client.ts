import { commands, Uri, workspace, type ExtensionContext, type LogOutputChannel } from 'vscode';
import { LanguageClient, RevealOutputChannelOn, TransportKind } from 'vscode-languageclient/node';
import type { Command, Commands, InitializationOptions } from '../language-server/protocol.ts';
import { reportEncodingChanges, withEncoding } from './encodings.ts';
import { freshEditsOnly } from './fresh-edits.ts';
import { runOnServer } from './progress.ts';
import { keepActiveTabOpen } from './tabs.ts';

export type Client = LanguageClient;

export const LANGUAGE_IDS = ['c', 'cpp', 'java'];
/** Not `git:` and the like: an old revision can't be edited. */
export const SCHEMES = ['file', 'untitled'];

/** Outside the workspace, so that no model is committed by accident. */
export function modelStorage(context: ExtensionContext): Pick<InitializationOptions, 'defaultModel' | 'folderModels'> {
  const storage = context.storageUri ?? context.globalStorageUri;
  return {
    defaultModel: Uri.joinPath(storage, 'model.ropgen').fsPath,
    folderModels: workspace.workspaceFile && Uri.joinPath(storage, 'folders').fsPath,
  };
}

export function sampleFolder(context: ExtensionContext): string {
  return Uri.joinPath(context.globalStorageUri, 'sample').fsPath;
}

export function backendsFolder(context: ExtensionContext): string {
  return process.env.ROPGEN_BACKENDS ?? Uri.joinPath(context.globalStorageUri, 'backends').fsPath;
}

/** Here these open a diff first. */
const PREVIEWED: Partial<Record<string, string>> = {
  'ropgen.server.imitate': 'ropgen.imitate',
  'ropgen.server.hide': 'ropgen.hide',
};

export function createClient(context: ExtensionContext, outputChannel: LogOutputChannel): Client {
  const initializationOptions = (): InitializationOptions => ({
    ...modelStorage(context),
    sample: sampleFolder(context),
    dialogs: true,
    isUntrusted: !workspace.isTrusted,
  });
  const configurations = workspace.createFileSystemWatcher('**/.ropgen.json');
  context.subscriptions.push(configurations);
  const options = { env: { ...process.env, ROPGEN_BACKENDS: backendsFolder(context) } };
  const client: Client = new LanguageClient(
    'ropgen',
    'RoPGen',
    { module: context.asAbsolutePath('dist/language-server.js'), transport: TransportKind.stdio, options },
    {
      documentSelector: SCHEMES.flatMap((scheme) => LANGUAGE_IDS.map((language) => ({ scheme, language }))),
      initializationOptions,
      outputChannel,
      synchronize: { fileEvents: configurations },
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: {
        ...freshEditsOnly(),
        workspace: { configuration: withEncoding },
        async executeCommand(command, [argument]) {
          if (PREVIEWED[command]) return commands.executeCommand(PREVIEWED[command], argument);
          await keepActiveTabOpen();
          return runOnServer(client, command as Command, argument as Commands[Command]);
        },
      },
    },
  );
  context.subscriptions.push(reportEncodingChanges(client));
  return client;
}

let restarting: Promise<void> | undefined;

/** A second request joins the restart that is under way. A server too busy to shut down in time is killed. */
export function restart(client: Client): Promise<void> {
  restarting ??= client
    .stop()
    .catch(() => {})
    .then(() => client.start())
    .finally(() => (restarting = undefined));
  return restarting;
}
