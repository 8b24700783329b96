import { commands, TabInputText, window, type Tab, type TextDocument, type Uri, type ViewColumn } from 'vscode';

/** The next file that is opened closes a preview tab, and with it the document that a job is working on. */
export async function keepActiveTabOpen(): Promise<void> {
  if (window.tabGroups.activeTabGroup.activeTab?.isPreview)
    await commands.executeCommand('workbench.action.keepEditor');
}

/** The group that already has a tab for the document, so that showing it opens no second one. */
export function columnOf({ uri }: TextDocument): ViewColumn | undefined {
  const groups = [window.tabGroups.activeTabGroup, ...window.tabGroups.all];
  const shows = ({ input }: Tab): boolean => input instanceof TabInputText && input.uri.toString() === uri.toString();
  return groups.find(({ tabs }) => tabs.some(shows))?.viewColumn;
}

/** Runs some work, and says whether the user went to another tab or moved a cursor meanwhile. */
export async function watchingUser<T>(work: () => Promise<T>): Promise<{ result: T; hasMovedOn: boolean }> {
  let hasMovedOn = false;
  const notice = (): void => void (hasMovedOn = true);
  const listeners = [
    window.onDidChangeActiveTextEditor(notice),
    window.onDidChangeTextEditorSelection(notice),
    window.tabGroups.onDidChangeTabGroups(notice),
  ];
  try {
    const result = await work();
    return { result, hasMovedOn };
  } finally {
    listeners.forEach((listener) => listener.dispose());
  }
}

/** Whether renaming or deleting `place`, a file or a folder, affects `file`. */
export function isAtOrBelow(file: Uri, place: Uri): boolean {
  return `${file.toString()}/`.startsWith(`${place.toString()}/`);
}
