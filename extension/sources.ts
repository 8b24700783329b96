/** Asks where the authors' code is. */
import { window, workspace, type OpenDialogOptions } from 'vscode';
import type { Commands } from '../language-server/protocol.ts';

export type Sources = Commands['ropgen.server.audit'];

export const ARCHIVE_EXTENSIONS = ['zip', 'tar', 'gz', 'tgz', 'zst', 'tzst'];

export async function choosePaths(title: string, options: OpenDialogOptions = {}): Promise<string[] | undefined> {
  const folders = { canSelectFolders: !options.filters, canSelectFiles: !!options.filters };
  const chosen = await window.showOpenDialog({
    title,
    openLabel: 'Choose',
    defaultUri: workspace.workspaceFolders?.at(0)?.uri,
    ...folders,
    ...options,
  });
  return chosen?.map(({ fsPath }) => fsPath);
}

/** With `askForOwnCode`, the user may also say that they have only their own. */
export async function chooseSources(askForOwnCode?: () => Promise<Sources | undefined>): Promise<Sources | undefined> {
  const as = (key: 'sources' | 'repositories', title: string, options?: OpenDialogOptions) => async () => {
    const paths = await choosePaths(title, { canSelectMany: true, ...options });
    return paths && { [key]: paths };
  };
  const kinds = [
    {
      label: '$(folder) A folder',
      description: 'with a folder or zip per author, or a Moodle or Canvas export',
      ask: as('sources', 'Choose a folder of authors'),
    },
    {
      label: '$(file-zip) A zip or a CSV',
      description: 'the same as a zip or a tar file, or a list of paths and authors',
      ask: as('sources', 'Choose a zip, a tar file or a CSV', {
        filters: { 'Zip, tar or CSV': [...ARCHIVE_EXTENSIONS, 'csv', 'tsv'] },
      }),
    },
    ...(workspace.isTrusted
      ? [
          {
            label: '$(git-commit) Git history',
            description: 'what each person wrote in a repository',
            ask: as('repositories', 'Choose a git repository'),
          },
        ]
      : []),
    ...(askForOwnCode
      ? [
          {
            label: '$(person) Only my own code',
            description: "and add other people's to stand among",
            ask: askForOwnCode,
          },
        ]
      : []),
  ];
  return (await window.showQuickPick(kinds, { placeHolder: "Where is the authors' code?" }))?.ask();
}
