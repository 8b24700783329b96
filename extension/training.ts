/** Asks where the authors' code is, and trains on it or audits it. */
import { cp } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { commands, Uri, ViewColumn, window, workspace, type ExtensionContext, type OpenDialogOptions } from 'vscode';
import { SAMPLE_MODEL, type Commands, type Outcome } from '../language-server/protocol';
import { sampleFolder, storedModel, type Client } from './client';
import { runOnServer } from './progress';
import { changeSetting, currentSettings } from './settings';

type Sources = Commands['ropgen.server.audit'];

export const MODEL_FILTERS = { 'RoPGen model': ['ropgen'] };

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
async function amongOthers(): Promise<Sources | undefined> {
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

async function chooseSources(withOwnCode: boolean): Promise<Sources | undefined> {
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

function withSettings(sources: Sources): Sources {
  const settings = currentSettings();
  const [arch, harden, backend, pattern, template, node] = [
    'network',
    'hardening',
    'backend',
    'pattern',
    'template',
    'nodePath',
  ].map((name) => settings.get<string>(`training.${name}`) || undefined);
  const root = workspace.workspaceFolders?.at(0)?.uri.fsPath ?? '';
  return {
    pattern,
    exclude: settings.get('training.exclude'),
    templates: template ? [resolve(root, template)] : [],
    settings: { arch, harden },
    backend: backend as Sources['backend'],
    node,
    ...sources,
  };
}

/** A model file that the user picked is never replaced without their say. */
async function chooseDestination(stored: string): Promise<string | undefined> {
  if (!currentSettings().get('model')) return stored;
  const inStorage = "In the extension's storage";
  const placeHolder = 'Where should the new model go? It will be used instead of the one in ropgen.model.';
  const chosen = await window.showQuickPick([inStorage, 'In a file…'], { placeHolder });
  if (!chosen) return undefined;
  return chosen === inStorage ? stored : (await window.showSaveDialog({ filters: MODEL_FILTERS }))?.fsPath;
}

async function trainOn(context: ExtensionContext, client: Client, sources?: Sources): Promise<Outcome | null> {
  const stored = storedModel(context);
  const out = sources && (await chooseDestination(stored));
  if (!out) return null;
  const outcome = await runOnServer(client, 'ropgen.server.train', { ...withSettings(sources), out });
  if (outcome?.level === 'info' && currentSettings().get('model'))
    await changeSetting('model', out === stored ? undefined : out);
  return outcome;
}

export async function train(context: ExtensionContext, client: Client, folder?: Uri): Promise<Outcome | null> {
  return trainOn(context, client, folder ? { sources: [folder.fsPath] } : await chooseSources(true));
}

export async function trainAmongOthers(context: ExtensionContext, client: Client): Promise<Outcome | null> {
  return trainOn(context, client, await amongOthers());
}

export async function audit(client: Client, folder?: Uri): Promise<Outcome | null> {
  const sources = folder ? { sources: [folder.fsPath] } : await chooseSources(false);
  return sources ? runOnServer(client, 'ropgen.server.audit', withSettings(sources)) : null;
}

/** A copy, with a model of its own, so that trying things out costs the user neither a file nor their own model. */
export async function openSample(context: ExtensionContext, client: Client): Promise<void> {
  const folder = sampleFolder(context);
  await cp(context.asAbsolutePath('media/sample'), folder, { recursive: true });
  await runOnServer(client, 'ropgen.server.train', {
    sources: [join(folder, 'authors')],
    out: join(folder, SAMPLE_MODEL),
  });
  const viewColumn = window.activeTextEditor ? undefined : ViewColumn.Beside;
  await window.showTextDocument(Uri.file(join(folder, 'try-it/mixed-habits.cpp')), { viewColumn, preview: false });
}
