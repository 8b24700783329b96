import {
  ConfigurationTarget,
  window,
  workspace,
  type Uri,
  type WorkspaceConfiguration,
  type WorkspaceFolder,
} from 'vscode';
import { withoutIcons } from './plain-text.ts';

/** The settings of one workspace folder. A command takes them when it starts, since the user may move on meanwhile. */
export class FolderSettings {
  /** Absent where no folder is open, or for a file outside them all. */
  readonly folder?: WorkspaceFolder;

  constructor(folder: WorkspaceFolder | undefined) {
    this.folder = folder;
  }

  get values(): WorkspaceConfiguration {
    return workspace.getConfiguration('ropgen', this.folder);
  }

  /** Changes a setting for this folder, and for no other. */
  async change(name: string, value: string | undefined): Promise<void> {
    const { workspaceValue, globalValue } = this.values.inspect(name) ?? {};
    const isOneOfSeveral = workspace.workspaceFile && this.folder;
    const widest = workspace.workspaceFolders ? ConfigurationTarget.Workspace : ConfigurationTarget.Global;
    const inherited = isOneOfSeveral ? (workspaceValue ?? globalValue) : globalValue;
    // Only an empty value, not a missing one, outranks a wider setting.
    const written = value ?? (inherited ? '' : undefined);
    await this.values.update(name, written, isOneOfSeveral ? ConfigurationTarget.WorkspaceFolder : widest);
  }
}

export function settingsAt(uri: Uri): FolderSettings {
  return new FolderSettings(workspace.getWorkspaceFolder(uri));
}

/** The folder of the active file, whatever its language, or else the only folder. */
export function activeFolder(): WorkspaceFolder | undefined {
  const { workspaceFolders = [] } = workspace;
  if (workspaceFolders.length <= 1) return workspaceFolders[0];
  const uri = window.activeTextEditor?.document.uri;
  return uri && workspace.getWorkspaceFolder(uri);
}

/** Asks which folder a model is for, unless `likely` says so or there is no choice. Undefined if the user backs out. */
export async function chooseFolder(likely: WorkspaceFolder | undefined): Promise<FolderSettings | undefined> {
  const { workspaceFolders = [] } = workspace;
  if (likely || workspaceFolders.length <= 1) return new FolderSettings(likely ?? workspaceFolders[0]);
  const choices = workspaceFolders.map((folder) => ({ label: withoutIcons(folder.name), folder }));
  const chosen = await window.showQuickPick(choices, { placeHolder: 'Which folder is the model for?' });
  return chosen && new FolderSettings(chosen.folder);
}
