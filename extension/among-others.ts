/** A model can only tell people apart, so one person's code needs others' to stand among. This asks for both. */
import { basename, join, relative, sep } from 'node:path';
import { commands, RelativePattern, Uri, window, workspace } from 'vscode';
import { SOURCE_EXTENSIONS } from '../language-server/protocol.ts';
import { withoutIcons } from './plain-text.ts';
import { ARCHIVE_EXTENSIONS, choosePaths, type Sources } from './sources.ts';

const CODE = `**/*.{${[...SOURCE_EXTENSIONS, 'C', ...ARCHIVE_EXTENSIONS].join(',')}}`;
const NAMES_SHOWN = 5;

/** The folders and files that a folder's code is divided into. A folder that only wraps another is looked through. */
async function partsOf(folder: string): Promise<{ root: string; parts: string[] }> {
  const files = await workspace.findFiles(new RelativePattern(Uri.file(folder), CODE), '**/.*/**');
  let paths = files.map(({ fsPath }) => relative(folder, fsPath).split(sep));
  let root = folder;
  while (paths.length > 0 && paths.every((path) => path.length > 1 && path[0] === paths[0][0])) {
    root = join(root, paths[0][0]);
    paths = paths.map((path) => path.slice(1));
  }
  const isPart = ([first, ...rest]: string[]): boolean =>
    rest.length > 0 || ARCHIVE_EXTENSIONS.some((extension) => first.endsWith(`.${extension}`));
  return { root, parts: [...new Set(paths.filter(isPart).map(([first]) => first))].sort() };
}

/** `src` and `test` look like two authors, and twenty authors like one project, so only the user can say. */
async function isOnePersons(folder: string, parts: readonly string[]): Promise<boolean | undefined> {
  if (parts.length < 2) return true;
  const names = parts.slice(0, NAMES_SHOWN).join(', ') + (parts.length > NAMES_SHOWN ? '…' : '');
  const choices = [
    { label: `${parts.length} people's`, description: withoutIcons(names), isOne: false },
    { label: "One person's", description: 'these are parts of their work', isOne: true },
  ];
  const placeHolder = `Whose code is in ${basename(folder)}?`;
  return (await window.showQuickPick(choices, { placeHolder, ignoreFocusOut: true }))?.isOne;
}

const holds = (folder: string, path: string): boolean => (path + sep).startsWith(folder + sep);

class ChosenAuthors {
  readonly people: { author: string; path: string }[];
  readonly sources: string[] = [];
  readonly repositories: string[] = [];
  private readonly mine: string;

  constructor(mine: string) {
    this.mine = mine;
    this.people = [{ author: 'me', path: mine }];
  }

  get added(): number {
    return this.people.length - 1 + this.sources.length + this.repositories.length;
  }

  async addFolder(folder: string, isSaidToBeSeveral: boolean): Promise<void> {
    const { root, parts } = await partsOf(folder);
    const isOne = !isSaidToBeSeveral && (await isOnePersons(folder, parts));
    if (isOne === undefined) return;
    if (isOne) return this.addPerson(folder);
    // The user's own folder may be one of the authors', and must not count as a second person.
    if (holds(root, this.mine)) parts.forEach((part) => this.addPerson(join(root, part)));
    else if (!this.sources.includes(root)) this.sources.push(root);
  }

  private addPerson(path: string): void {
    if (holds(path, this.mine) || this.people.some((person) => person.path === path)) return;
    const isTaken = this.people.some(({ author }) => author === basename(path));
    this.people.push({ author: isTaken ? path : basename(path), path });
  }
}

async function chooseNextStep(added: number): Promise<string | undefined> {
  const choices = [
    ...(added > 0 ? [{ label: '$(check) Train', description: `among ${added} added`, id: 'done' }] : []),
    { label: "$(person-add) Add another person's folder…", description: 'such as a clone of their project', id: 'one' },
    { label: '$(organization) Add a folder of authors…', description: 'with a folder or zip for each', id: 'several' },
    ...(workspace.isTrusted
      ? [{ label: '$(repo) Add a git repository…', description: 'each of its regular authors', id: 'git' }]
      : []),
    { label: '$(eye-closed) Hide without a model instead', description: 'at once, but unmeasured', id: 'hide' },
  ];
  const placeHolder = "Add other people's code, in your language, to stand among. Ten people or more is best.";
  return (await window.showQuickPick(choices, { placeHolder, ignoreFocusOut: true }))?.id;
}

export async function amongOthers(): Promise<Sources | undefined> {
  const [mine] = (await choosePaths('Choose the folder of your own code')) ?? [];
  if (!mine) return undefined;
  const chosen = new ChosenAuthors(mine);
  for (;;) {
    const step = await chooseNextStep(chosen.added);
    if (step === 'done') return { people: chosen.people, sources: chosen.sources, repositories: chosen.repositories };
    if (step === 'hide') await commands.executeCommand('ropgen.hide', { author: null });
    if (!step || step === 'hide') return undefined;
    for (const path of (await choosePaths("Choose other people's code", { canSelectMany: true })) ?? []) {
      if (step === 'git') chosen.repositories.push(path);
      else await chosen.addFolder(path, step === 'several');
    }
  }
}
