import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SAMPLE } from '../language-server/fixtures.ts';

const ROOT = resolve(import.meta.dirname, '../..');

const SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'window.autoDetectColorScheme': true,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'breadcrumbs.enabled': false,
  'editor.minimap.enabled': false,
  'files.autoSave': 'off',
  'files.simpleDialog.enable': true,
};

export function packageExtension(folder) {
  const vsix = join(folder, 'ropgen.vsix');
  execFileSync(process.execPath, ['scripts/package.ts', vsix], { cwd: ROOT, stdio: 'pipe' });
  return vsix;
}

/** An editor's own folders, away from the checkout so that the extension has only what was packaged. */
export function newProfile(folder) {
  const [userData, extensions] = [join(folder, 'user-data'), join(folder, 'extensions')];
  mkdirSync(join(userData, 'User'), { recursive: true });
  writeFileSync(join(userData, 'User/settings.json'), JSON.stringify(SETTINGS));
  const isOurs = (name) => name.startsWith('ropgen.ropgen');
  return {
    args: ['--user-data-dir', userData, '--extensions-dir', extensions],
    installedExtension: () => join(extensions, readdirSync(extensions).find(isOurs)),
  };
}

export function newWorkspace(folder) {
  const workspace = join(mkdtempSync(join(folder, 'workspace-')), 'sample');
  cpSync(SAMPLE, workspace, { recursive: true });
  return workspace;
}
