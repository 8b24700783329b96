import { window, type Disposable } from 'vscode';
import { ChooseRequest, MessageNotification, type Message, type Question } from '../language-server/protocol';
import type { Client } from './client';
import { withoutIcons, withoutLinks } from './plain-text';

/** The index of the user's choice, or null if they made none. */
export async function choose({ prompt, choices }: Question): Promise<number | null> {
  const items = choices.map((choice, index) => ({ ...choice, label: withoutIcons(choice.label), index }));
  return (await window.showQuickPick(items, { placeHolder: prompt }))?.index ?? null;
}

async function tell({ outputChannel }: Client, { level, headline, notes = [], details = [] }: Message): Promise<void> {
  outputChannel.appendLine([headline, ...notes, ...details].join('\n  '));
  const text = withoutLinks([headline, ...notes].join(' '));
  const show = {
    info: window.showInformationMessage,
    warning: window.showWarningMessage,
    error: window.showErrorMessage,
  }[level];
  // A button also makes VS Code show the whole text rather than its first line.
  const buttons = notes.length + details.length > 0 ? ['Show Details'] : [];
  if (await show(text, ...buttons)) outputChannel.show(true);
}

export function registerDialogs(client: Client): Disposable[] {
  return [
    client.onRequest(ChooseRequest, choose),
    client.onNotification(MessageNotification, (message) => void tell(client, message)),
  ];
}
