import { ConfigurationTarget, workspace, type WorkspaceConfiguration } from 'vscode';
import { activeSource } from './authorships.ts';

export function currentSettings(): WorkspaceConfiguration {
  return workspace.getConfiguration('ropgen', activeSource()?.uri);
}

/** Changes a setting where it is now in force, so that no narrower one hides the change. */
export async function changeSetting(name: string, value: string | undefined): Promise<void> {
  const settings = currentSettings();
  const { workspaceFolderValue, globalValue } = settings.inspect(name) ?? {};
  const target =
    workspace.workspaceFile && workspaceFolderValue !== undefined
      ? ConfigurationTarget.WorkspaceFolder
      : workspace.workspaceFolders
        ? ConfigurationTarget.Workspace
        : ConfigurationTarget.Global;
  // Only an empty value, not a missing one, outranks the user's own setting.
  await settings.update(name, value ?? (globalValue ? '' : undefined), target);
}
