import { Uri, type ExtensionContext, type LogOutputChannel } from 'vscode';
import { LanguageClient, RevealOutputChannelOn, TransportKind } from 'vscode-languageclient/node';
import type { Command, Commands, InitializationOptions } from '../language-server/protocol';
import { freshEditsOnly } from './fresh-edits';
import { runOnServer } from './progress';

export type Client = LanguageClient;

export const LANGUAGE_IDS = ['c', 'cpp', 'java'];
/** Not `git:` and the like: an old revision can't be edited. */
export const SCHEMES = ['file', 'untitled'];

/** One per workspace, and outside it, so that no model is committed by accident. */
export function storedModel(context: ExtensionContext): string {
  return Uri.joinPath(context.storageUri ?? context.globalStorageUri, 'model.ropgen').fsPath;
}

export function createClient(context: ExtensionContext, outputChannel: LogOutputChannel): Client {
  const initializationOptions: InitializationOptions = { defaultModel: storedModel(context), dialogs: true };
  const client: Client = new LanguageClient(
    'ropgen',
    'RoPGen',
    { module: context.asAbsolutePath('dist/language-server.js'), transport: TransportKind.stdio },
    {
      documentSelector: SCHEMES.flatMap((scheme) => LANGUAGE_IDS.map((language) => ({ scheme, language }))),
      initializationOptions,
      outputChannel,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: {
        ...freshEditsOnly(),
        executeCommand: (command, [argument]) => runOnServer(client, command as Command, argument as Commands[Command]),
      },
    },
  );
  return client;
}
