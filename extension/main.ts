import { window, type ExtensionContext } from 'vscode';
import { createClient, type Client } from './client';
import { registerCommands } from './commands';
import { registerDialogs } from './dialogs';
import { AuthorStatus } from './status';

let client: Client | undefined;

export async function activate(context: ExtensionContext): Promise<{ status: AuthorStatus }> {
  const output = window.createOutputChannel('RoPGen', { log: true });
  client = createClient(context, output);
  const status = new AuthorStatus(client);
  context.subscriptions.push(output, status, ...registerDialogs(client), ...registerCommands(context, client));
  await client.start();
  return { status };
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
