import { window, workspace, type ExtensionContext } from 'vscode';
import { AuthorshipView } from './authorship-view.ts';
import { Authorships } from './authorships.ts';
import { createClient, restart, type Client } from './client.ts';
import { registerCommands } from './commands.ts';
import { registerDialogs } from './dialogs.ts';
import { Panel } from './panel.ts';
import { Previews } from './previews.ts';
import { RobustnessPanel } from './robustness-panel.ts';
import { AuthorStatus } from './status.ts';
import { StyleView } from './style-view.ts';

let running: Client | undefined;

export async function activate(context: ExtensionContext): Promise<{ status: AuthorStatus }> {
  const output = window.createOutputChannel('RoPGen', { log: true });
  const client = (running = createClient(context, output));
  const authorships = new Authorships(client);
  const status = new AuthorStatus(authorships);
  const parts = {
    previews: new Previews(client),
    robustnessPanel: new RobustnessPanel(client, authorships),
    auditPanel: new Panel('Audit'),
    authorshipView: new AuthorshipView(client, authorships),
  };
  context.subscriptions.push(
    output,
    authorships,
    status,
    new StyleView(client, authorships),
    ...Object.values(parts),
    ...registerDialogs(client),
    ...registerCommands(context, { client, ...parts }),
    workspace.onDidGrantWorkspaceTrust(() => restart(client)),
  );
  await client.start();
  return { status };
}

export async function deactivate(): Promise<void> {
  if (running?.isRunning()) await running.stop();
}
