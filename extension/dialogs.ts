import { commands, window, type Disposable } from 'vscode';
import { ChooseRequest, MessageNotification, type Message, type Question } from '../language-server/protocol.ts';
import type { Client } from './client.ts';
import { withoutIcons, withoutLinks } from './plain-text.ts';

/** The index of the user's choice, or null if they made none. */
export async function choose({ prompt, choices }: Question): Promise<number | null> {
  const items = choices.map((choice, index) => ({ ...choice, label: withoutIcons(choice.label), index }));
  return (await window.showQuickPick(items, { placeHolder: prompt }))?.index ?? null;
}

const REMEDIES: Record<string, string> = { "Add Other People's Code": 'ropgen.trainAmongOthers' };

export async function tell({ outputChannel }: Client, message: Message): Promise<void> {
  const { level, headline, notes = [], details = [], lacksOthers } = message;
  outputChannel.appendLine([headline, ...notes, ...details].join('\n  '));
  const text = withoutLinks([headline, ...notes].join(' '));
  const show = {
    info: window.showInformationMessage,
    warning: window.showWarningMessage,
    error: window.showErrorMessage,
  }[level];
  // A button also makes VS Code show the whole text rather than its first line.
  const buttons = notes.length + details.length > 0 ? ['Show Details'] : [];
  const chosen = await show(text, ...buttons, ...(lacksOthers ? Object.keys(REMEDIES) : []));
  if (chosen) await commands.executeCommand(REMEDIES[chosen] ?? 'ropgen.showOutput');
}

export function registerDialogs(client: Client): Disposable[] {
  return [
    client.onRequest(ChooseRequest, choose),
    client.onNotification(MessageNotification, (message) => void tell(client, message)),
  ];
}
