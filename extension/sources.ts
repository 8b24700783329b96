/** Asks where the authors' code is. */
import { basename } from 'node:path';
import { commands, window, workspace, type OpenDialogOptions } from 'vscode';
import type { Commands } from '../language-server/protocol.ts';

export type Sources = Commands['ropgen.server.audit'];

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

/** A model can only tell people apart, so one person's code needs others' to stand among. */
export async function amongOthers(): Promise<Sources | undefined> {
  const [mine] = (await choosePaths('Choose the folder of your own code')) ?? [];
  if (!mine) return undefined;
  const [people, repositories] = [[{ author: 'me', path: mine }], [] as string[]];
  for (;;) {
    const count = people.length - 1 + repositories.length;
    const choices = [
      ...(count > 0 ? [{ label: '$(check) Train', description: `among ${count} added`, id: 'done' }] : []),
      {
        label: "$(person-add) Add another person's folder…",
        description: 'such as a clone of their project',
        id: 'person',
      },
      ...(workspace.isTrusted
        ? [{ label: '$(repo) Add a git repository…', description: 'each of its regular authors', id: 'git' }]
        : []),
      { label: '$(eye-closed) Hide without a model instead', description: 'at once, but unmeasured', id: 'hide' },
    ];
    const placeHolder = "Add other people's code, in your language, to stand among. Ten people or more is best.";
    const chosen = await window.showQuickPick(choices, { placeHolder, ignoreFocusOut: true });
    if (chosen?.id === 'done') return { people, repositories };
    if (chosen?.id === 'hide') await commands.executeCommand('ropgen.hide', { author: null });
    if (!chosen || chosen.id === 'hide') return undefined;
    for (const path of (await choosePaths("Choose other people's code", { canSelectMany: true })) ?? []) {
      const isTaken = people.some(({ author }) => author === basename(path));
      if (chosen.id === 'git') repositories.push(path);
      else people.push({ author: isTaken ? path : basename(path), path });
    }
  }
}

export async function chooseSources(withOwnCode: boolean): Promise<Sources | undefined> {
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
      description: 'the same zipped, or a list of paths and authors',
      ask: as('sources', 'Choose a zip or a CSV', { filters: { 'Zip or CSV': ['zip', 'csv', 'tsv'] } }),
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
    ...(withOwnCode
      ? [
          {
            label: '$(person) Only my own code',
            description: "and add other people's to stand among",
            ask: amongOthers,
          },
        ]
      : []),
  ];
  return (await window.showQuickPick(kinds, { placeHolder: "Where is the authors' code?" }))?.ask();
}
