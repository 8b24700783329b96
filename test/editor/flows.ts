/** What a user does in the window, from the first run on. Each flow gets a page and a fresh copy of the sample. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { stillAlive } from '../../bench/editor/processes.ts';
import { writeLargeCorpus } from '../language-server/fixtures.ts';
import { PATIENCE } from './workbench.ts';

export async function fixesAndTraining({ page, user, workspace, file, running }) {
  writeLargeCorpus(join(workspace, 'large'));
  await user.statusShows(/train a model/);

  // A fix that was offered before the file changed is not applied.
  await user.goTo(16, 17);
  const stale = await user.openActions('postfix');
  const changed = readFileSync(file, 'utf8').replace('int n;', 'int n=0;');
  // The editor's file watcher starts in its own time, and never reports a change that came before.
  const changeOnDisk = () => {
    writeFileSync(file, changed);
    return user.code();
  };
  await expect.poll(changeOnDisk, { ...PATIENCE, interval: 1000 }).toMatch(/int n=0;/);
  await user.click(stale);
  await user.noticeShows(/nothing was applied/);
  await user.codeShows(/if\(p\[i]>1\) \+\+ans;/);
  await user.dismissNotices();

  await user.train('A folder', join(workspace, 'large'));
  await user.noticeShows(/Training a model/);
  await user.screenshot('training');
  await page.locator('.notifications-center').getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => running('model-job'), PATIENCE).toEqual([]);
  await user.dismissNotices();

  await user.train('A folder', join(workspace, 'authors/macro-sprinter'));
  await user.noticeShows(/folder per author/);
  await page.locator('.notifications-center').getByRole('button', { name: "Add Other People's Code" }).click();
  await user.choosePath(join(workspace, 'authors/macro-sprinter'));
  await user.pick('another', 'another person');
  await user.choosePath(join(workspace, 'authors/printf-globalist'));
  await user.pick('Train', 'among 1 added');
  await user.noticeShows(/8 files by 2 authors/);
  await user.dismissNotices();
  await user.statusShows(/\bme \d+%/);

  const git = (...args) => execFileSync('git', ['-C', join(workspace, 'authors'), ...args]);
  git('init', '-q');
  for (const author of ['macro-sprinter', 'printf-globalist', 'qualified-modernist'])
    for (const task of ['primes', 'stretch', 'coprime']) {
      git('add', `${author}/${task}.cpp`);
      git(
        '-c',
        `user.name=${author}`,
        '-c',
        `user.email=${author}@example.org`,
        '-c',
        'commit.gpgsign=false',
        'commit',
        '-qm',
        task,
      );
    }
  await user.train('Git history', join(workspace, 'authors'));
  await user.noticeShows(/9 files by 3 authors/);
  await user.dismissNotices();
  await user.statusShows(/macro-sprinter >?\d+%/);

  await user.goTo(16, 17);
  const fix = await user.openActions('postfix');
  await user.screenshot('quick-fix');
  await user.click(fix);
  await user.codeShows(/if\(p\[i]>1\) ans\+\+;/);

  process.kill(running('model-server')[0].pid, 'SIGKILL');
  await user.noticeShows(/model server stopped.*started again/);
  await user.dismissNotices();

  const servers = [...running('language-server'), ...running('model-server')];
  expect(servers).toHaveLength(2);
  await user.run('File: Revert File');
  await page.goto('about:blank');
  await expect.poll(() => stillAlive(servers), PATIENCE).toEqual([]);
}

export async function walkthrough({ page, user }) {
  await user.statusShows(/train a model/);
  await user.run('Welcome: Open Walkthrough');
  await user.pick('RoPGen', 'Get Started with RoPGen');
  await page.getByRole('button', { name: 'Open the Sample' }).waitFor();
  await user.screenshot('walkthrough');
  await page.getByRole('button', { name: 'Open the Sample' }).click();
  await user.statusShows(/macro-sprinter >?\d+%/);
  await user.run('View: Close Editors in Other Groups');
  await user.dismissNotices();

  await user.run('View: Show RoPGen');
  const side = await user.pageWith('Lines for macro-sprinter');
  expect(await side.locator('meter').count()).toBeGreaterThan(8);
  await page.getByRole('button', { name: 'Toggle Evidence Highlights' }).dispatchEvent('click');
  await user.run('RoPGen: Choose Style for Hints');
  await user.pick('modernist', 'qualified-modernist');
  await page.getByRole('treeitem', { name: /^1 naming.*target/ }).waitFor();
  await expect
    .poll(() => page.locator('.view-overlays [class*="TextEditorDecorationType"]').count(), PATIENCE)
    .toBeGreaterThan(3);
  await user.screenshot('authorship');
  await page.getByRole('treeitem', { name: /^2 temporary-names/ }).click();
  await page.getByRole('treeitem', { name: /^i ×/ }).click();
  await page.locator('.peekview-widget').waitFor();
  await page.keyboard.press('Escape');

  await page.emulateMedia({ colorScheme: 'dark' });
  await user.run('RoPGen: Imitate Author');
  await user.pick('printf', 'printf-globalist');
  await user.previewShows(/Restyled towards printf-globalist.*Before: .*macro-sprinter.*After: /s);
  await user.codeShows(/\+= 1/);
  await page
    .getByRole('treeitem', { name: /^increment/ })
    .getByRole('checkbox')
    .click();
  await expect.poll(user.code, PATIENCE).not.toMatch(/\+= 1/);
  await page.getByRole('treeitem', { name: /^increment[^×]*$/ }).waitFor();
  await page.locator('.notification-toast').waitFor({ state: 'detached' });
  await user.screenshot('preview');
  await page.locator('.editor-actions').getByRole('button', { name: 'Apply Restyling' }).click();
  await user.noticeShows(/Restyled towards/);
  await user.dismissNotices();
  expect(await user.code()).not.toMatch(/\+= 1|i<n/);
  await page.keyboard.press('ControlOrMeta+z');
  await user.codeShows(/if\(p\[i]>1\) \+\+ans;/);

  await user.run('RoPGen: Say Who I Am');
  await user.pick('macro', 'macro-sprinter');
  await user.run('RoPGen: Hide My Style');
  await user.previewShows(/Before: .*macro-sprinter.*After: /s);
  await page.locator('.editor-actions').getByRole('button', { name: 'Discard Restyling' }).click();
  await page.getByRole('tab', { name: /restyled/ }).waitFor({ state: 'detached' });
  await user.codeShows(/if\(p\[i]>1\) \+\+ans;/);

  await user.run('View: Toggle Primary Side Bar Visibility');
  await user.run('RoPGen: Check Robustness');
  const panel = await user.pageWith('after each rewrite alone');
  await user.screenshot('robustness');
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(() => panel.locator('body.vscode-light').count(), PATIENCE).toBe(1);
  await user.screenshot('robustness-light');
  await panel.getByRole('button', { name: /^Apply: type-aliases/ }).press('Enter');
  await expect.poll(user.code, PATIENCE).toMatch(/long long ans/);
  await user.run('View: Revert and Close Editor');
}

export async function gpuSetUp({ user }) {
  await user.statusShows(/train a model/);
  await user.run('RoPGen: Set Up GPU Training');
  await user.pick('WebGPU', 'any GPU');
  await user.noticeShows(/webgpu backend works/, 150_000);
}
