/** What a user does while long work is under way, and after its result has gone out of date. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { writeLargeCorpus } from '../language-server/fixtures.ts';
import { PATIENCE } from './workbench.ts';

/** No job begins or ends until the function that this returns is called. */
function holdJobs(running) {
  const servers = running('model-server');
  expect(servers).not.toEqual([]);
  const signal = (name) => servers.forEach(({ pid }) => process.kill(pid, name));
  signal('SIGSTOP');
  return () => signal('SIGCONT');
}

export async function twoSearches({ page, user, running }) {
  await user.statusShows(/train a model/);
  await user.run('RoPGen: Hide My Style');
  await user.tab(/restyled/).waitFor();
  await user.run('RoPGen: Discard Restyling');
  await user.tab(/restyled/).waitFor({ state: 'detached' });

  const release = holdJobs(running);
  for (const name of ['rises.c', 'Rises.java']) {
    await user.openInPreviewTab(name);
    await user.run('RoPGen: Hide My Style');
    await user.previewShows(new RegExp(`Restyling ${name}`));
  }
  await user.openInPreviewTab('who-wrote-this.cpp');
  await user.run('View: Focus Active Editor Group');
  await page.keyboard.type('// typed before');
  release();
  await expect.poll(() => user.tab(/restyled/).count(), PATIENCE).toBe(2);
  await page.keyboard.type(' and after');
  await user.codeShows(/\/\/ typed before and after/);
  await user.screenshot('two-searches');
  await user.run('View: Revert and Close Editor');

  await user.run('View: Show RoPGen');
  await user.tab(/rises\.c ↔ restyled/).click();
  await user.previewShows(/^rises\.c: Restyled/);
  const diff = page.locator('.editor-group-container.active .monaco-diff-editor');
  await expect.poll(() => diff.innerText(), PATIENCE).toMatch(/#include/);
  expect(await diff.innerText()).not.toMatch(/\bclass\b/);
  await page.locator('.sidebar').getByRole('button', { name: 'Apply Restyling' }).dblclick();
  await user.tab(/rises\.c ↔ restyled/).waitFor({ state: 'detached' });
  await user.noticeShows(/Restyled away/);
  expect(await user.notices()).not.toMatch(/nothing was applied/);
  await expect.poll(user.unsavedFiles, PATIENCE).toEqual(['rises.c']);

  await user.dismissNotices();
  await user.rename('Rises.java', 'Other.java');
  await user.noticeShows(/Rises\.java was renamed or deleted/);
  await user.tab(/restyled/).waitFor({ state: 'detached' });
  expect(await user.unsavedFiles()).toEqual(['rises.c']);
}

export async function outdatedCheck({ page, user, workspace, running }) {
  await user.statusShows(/train a model/);
  await user.train('A folder', join(workspace, 'authors'));
  await user.statusShows(/macro-sprinter >?\d+%/);
  await user.dismissNotices();

  const applyButton = async () =>
    (await user.pageWith(/^Apply$/)).getByRole('button', { name: /^Apply: type-aliases/ });
  const checkAgain = async () => {
    const panel = await user.pageWith('These figures are out of date');
    expect(await panel.getByRole('button').allInnerTexts()).toEqual(['Check Again']);
    await panel.getByRole('button').press('Enter');
  };

  await user.run('RoPGen: Check Robustness');
  await (await applyButton()).press('Enter');
  await user.codeShows(/long long ans/);
  await user.noticeShows(/Rewritten/);
  await user.dismissNotices();
  await user.pageWith(/^Apply$/);
  await user.run('View: Focus First Editor Group');
  await page.keyboard.press('ControlOrMeta+z');
  await user.codeShows(/\bll ans/);
  await checkAgain();
  await applyButton();

  await user.run('View: Focus First Editor Group');
  await user.run('File: Revert File');
  await user.rename('mixed-habits.cpp', 'renamed.cpp');
  await checkAgain();
  await user.pageWith('renamed.cpp');
  await (await applyButton()).press('Enter');
  await user.codeShows(/long long ans/);
  await user.noticeShows(/Rewritten/);
  await user.dismissNotices();

  writeLargeCorpus(join(workspace, 'large'));
  await user.train('A folder', join(workspace, 'large'));
  await user.noticeShows(/Training a model/);
  await user.run('RoPGen: Restart');
  await user.noticeShows(/Training a model did not finish, because RoPGen was restarted/);
  expect(await user.notices()).not.toMatch(/error|connection|server stopped/i);
  await expect.poll(() => running('model-job'), PATIENCE).toEqual([]);
}

/** Two of the sample's folders, each with a setting that names a model. */
export function twoFoldersIn(workspace) {
  for (const name of ['try-it', 'authors']) {
    mkdirSync(join(workspace, name, '.vscode'));
    writeFileSync(join(workspace, name, '.vscode/settings.json'), JSON.stringify({ 'ropgen.model': `${name}.ropgen` }));
  }
  writeFileSync(join(workspace, 'try-it/notes.txt'), 'Not source code.\n');
  const path = join(workspace, 'two.code-workspace');
  writeFileSync(path, JSON.stringify({ folders: [{ path: 'try-it' }, { path: 'authors' }] }));
  return { workspace: path };
}

export async function twoFolders({ user, workspace, running }) {
  const modelOf = (name) =>
    JSON.parse(readFileSync(join(workspace, name, '.vscode/settings.json'), 'utf8'))['ropgen.model'];
  await user.statusShows(/no prediction/);

  // From a text file, and the other folder's file is active by the time the training ends.
  await user.openFile('notes.txt');
  const release = holdJobs(running);
  await user.train('A folder', join(workspace, 'authors'));
  await user.pick('try-it', 'try-it');
  await user.pick('storage', "In the extension's storage");
  await user.openFile('inversions.c', 'pointer-walker');
  release();
  await user.noticeShows(/28 files by 7 authors/);
  await user.dismissNotices();
  await expect.poll(() => modelOf('try-it'), PATIENCE).toBeUndefined();
  expect(modelOf('authors')).toBe('authors.ropgen');

  // The user's own folder is one of the seven in the folder that they call another person's.
  await user.run('RoPGen: Train on My Code, Among Others');
  await user.choosePath(join(workspace, 'authors/pointer-walker'));
  await user.pick('another', 'another person');
  await user.choosePath(join(workspace, 'authors'));
  await user.pick('people', "7 people's");
  await user.pick('Train', 'among 6 added');
  await user.pick('storage', "In the extension's storage");
  await user.noticeShows(/28 files by 7 authors/);
  await user.dismissNotices();
  await user.statusShows(/\bme >?\d+%/);
  await user.openFile('rises.c', 'try-it');
  await user.statusShows(/pointer-walker >?\d+%/);
}
