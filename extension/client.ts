import { commands, Uri, workspace, type ExtensionContext, type LogOutputChannel } from 'vscode';
import { LanguageClient, RevealOutputChannelOn, TransportKind } from 'vscode-languageclient/node';
import type { Command, Commands, InitializationOptions } from '../language-server/protocol.ts';
import { freshEditsOnly } from './fresh-edits.ts';
import { runOnServer } from './progress.ts';

export type Client = LanguageClient;

export const LANGUAGE_IDS = ['c', 'cpp', 'java'];
/** Not `git:` and the like: an old revision can't be edited. */
export const SCHEMES = ['file', 'untitled'];

/** One per workspace, and outside it, so that no model is committed by accident. */
export function storedModel(context: ExtensionContext): string {
  return Uri.joinPath(context.storageUri ?? context.globalStorageUri, 'model.ropgen').fsPath;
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
    defaultModel: storedModel(context),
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
        executeCommand: (command, [argument]) =>
          PREVIEWED[command]
            ? commands.executeCommand(PREVIEWED[command], argument)
            : runOnServer(client, command as Command, argument as Commands[Command]),
      },
    },
  );
  return client;
}
