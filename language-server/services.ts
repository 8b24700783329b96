import type { ClientCapabilities, Connection } from 'vscode-languageserver/node';
import type { Jobs } from '../model-server/protocol';
import type { Dialogs } from './dialogs';
import type { Documents } from './documents';
import type { ModelClient } from './model-client';

/** What every feature of the language server works with. */
export interface Services {
  connection: Connection;
  capabilities: ClientCapabilities;
  dialogs: Dialogs;
  documents: Documents;
  models: ModelClient;
}

export interface CommandContext extends Services {
  /** Shows progress, and rejects if the user cancels. */
  runJob<Name extends keyof Jobs>(name: Name, params: Jobs[Name]['params']): Promise<Jobs[Name]['result']>;
}
