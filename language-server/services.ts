import type { ClientCapabilities, Connection } from 'vscode-languageserver/node';
import { UserError } from '../core/errors.ts';
import type { Jobs } from '../model-server/protocol.ts';
import type { Dialogs } from './dialogs.ts';
import { MISREAD, TOO_LARGE, type Documents, type Snapshot } from './documents.ts';
import type { ModelClient } from './model-client.ts';
import type { InitializationOptions } from './protocol.ts';
import type { Targets } from './targets.ts';

/** What every feature of the language server works with. */
export interface Services {
  connection: Connection;
  capabilities: ClientCapabilities;
  dialogs: Dialogs;
  documents: Documents;
  models: ModelClient;
  targets: Targets;
  options: InitializationOptions;
}

export interface CommandContext extends Services {
  /** Shows progress, and rejects if the user cancels. */
  runJob<Name extends keyof Jobs>(name: Name, params: Jobs[Name]['params']): Promise<Jobs[Name]['result']>;
}

export async function snapshotOf({ documents }: Services, uri: string): Promise<Snapshot> {
  const snapshot = await documents.snapshot(uri);
  if (!snapshot) throw new UserError('Open a C, C++ or Java file first.');
  if (snapshot.isTooLarge) throw new UserError(TOO_LARGE);
  return snapshot;
}

export async function snapshotToRewrite(services: Services, uri: string): Promise<Snapshot> {
  const snapshot = await snapshotOf(services, uri);
  if (snapshot.isMisread) throw new UserError(MISREAD);
  return snapshot;
}
