import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTests, runVSCodeCommand } from '@vscode/test-electron';
import { afterAll, beforeAll, expect, it, onTestFailed } from 'vitest';
import { scratchFolder, writeLargeCorpus } from '../language-server/fixtures';
import { stillAlive } from '../../bench/editor/processes';
import { describeWith } from '../needs';
import { hasCodeServer, startCodeServer } from './code-server';
import { newProfile, newWorkspace, packageExtension } from './installation';
import { PATIENCE, workbenchOf } from './workbench';

/** A version of desktop VS Code to download and run the suite in, such as `stable`. */
const DESKTOP = process.env.ROPGEN_TEST_VSCODE;
const SUITE = join(__dirname, 'suite.cjs');
const folder = scratchFolder();
const profile = newProfile(folder);
let vsix;

function expectSuitePassed(workspace) {
  const outcomes = JSON.parse(readFileSync(join(workspace, '../outcomes.json'), 'utf8'));
  expect(outcomes.filter(({ error }) => error)).toEqual([]);
  expect(outcomes.length).toBeGreaterThanOrEqual(8);
}

it('packs the extension into less than 15 MB', () => {
  vsix ??= packageExtension(folder);
  expect(statSync(vsix).size).toBeLessThan(15e6);
});

if (DESKTOP) {
  it('passes the editor suite in desktop VS Code', { timeout: 900_000 }, async () => {
    const desktop = newProfile(join(folder, 'desktop'));
    const workspace = newWorkspace(folder);
    const download = { version: DESKTOP, cachePath: join(__dirname, '../../.cache/vscode') };
    await runVSCodeCommand([...desktop.args, '--install-extension', (vsix ??= packageExtension(folder))], download);
    await runTests({
      ...download,
      extensionDevelopmentPath: desktop.installedExtension(),
      extensionTestsPath: SUITE,
      launchArgs: [workspace, ...desktop.args],
    });
    expectSuitePassed(workspace);
  });
}

describeWith('code-server with chromium', hasCodeServer, 'the packaged extension in a real window', () => {
  let editor;
  beforeAll(async () => {
    editor = await startCodeServer(folder, profile, (vsix ??= packageExtension(folder)));
  });
  afterAll(() => editor?.stop());

  it('lets a user click a quick fix, train, cancel, imitate and hide', { timeout: 600_000 }, async () => {
    const workspace = newWorkspace(folder);
    const file = join(workspace, 'try-it/mixed-habits.cpp');
    writeLargeCorpus(join(workspace, 'large'));
    const page = await editor.newPage();
    const user = workbenchOf(page);
    const running = (script) => editor.processes().filter(({ args }) => args.includes(`dist/${script}.js`));
    onTestFailed(() => user.screenshot('failure'));
    await page.goto(editor.urlOf(workspace, { openFile: file }));
    await user.statusShows(/train a model/);

    // A fix that was offered before the file changed is not applied.
    await user.goTo(16, 17);
    const stale = await user.openActions('postfix');
    writeFileSync(file, readFileSync(file, 'utf8').replace('int n;', 'int n=0;'));
    await user.codeShows(/int n=0;/);
    await user.click(stale);
    await user.noticeShows(/nothing was applied/);
    await user.codeShows(/if\(p\[i]>1\) \+\+ans;/);
    await user.dismissNotices();

    await user.train('large');
    await user.noticeShows(/Training a model/);
    await user.screenshot('training');
    await page.locator('.notifications-center').getByRole('button', { name: 'Cancel' }).click();
    await expect.poll(() => running('model-job'), PATIENCE).toEqual([]);
    await user.dismissNotices();
    await user.statusShows(/train a model/);

    await user.train('authors');
    await user.noticeShows(/Trained a model on 28 files by 7 authors/);
    await user.dismissNotices();
    await user.statusShows(/macro-sprinter >?\d+%/);
    await user.status.hover();
    await page.locator('.workbench-hover', { hasText: 'macro-sprinter' }).waitFor();
    await user.screenshot('trained');

    await user.goTo(16, 17);
    const fix = await user.openActions('postfix');
    await user.screenshot('quick-fix');
    await user.click(fix);
    await user.codeShows(/if\(p\[i]>1\) ans\+\+;/);

    await page.emulateMedia({ colorScheme: 'dark' });
    await user.run('RoPGen: Imitate Author');
    await user.pick('printf', 'printf-globalist');
    await user.noticeShows(/Restyled towards printf-globalist.*Before: .*macro-sprinter/s);
    await user.codeShows(/\+= ?1/);
    await user.screenshot('imitated');
    await user.dismissNotices();
    await page.keyboard.press('ControlOrMeta+z');
    await user.codeShows(/if\(p\[i]>1\) ans\+\+;/);

    await user.run('RoPGen: Hide My Style');
    const question = page.getByPlaceholder('Who are you?');
    const hasBegun = async () => (await question.isVisible()) || !/ans\+\+;/.test(await user.code());
    await expect.poll(hasBegun, PATIENCE).toBe(true);
    if (await question.isVisible()) await user.pick('macro', 'macro-sprinter');
    await user.noticeShows(/Before: .*macro-sprinter.*After: /s);
    await user.screenshot('hidden');
    await user.dismissNotices();

    process.kill(running('model-server')[0].pid, 'SIGKILL');
    await user.noticeShows(/model server stopped.*started again/);
    await user.dismissNotices();

    const servers = [...running('language-server'), ...running('model-server')];
    expect(servers).toHaveLength(2);
    await user.run('File: Revert File');
    await page.goto('about:blank');
    await expect.poll(() => stillAlive(servers), PATIENCE).toEqual([]);
    await page.close();
  });

  it('passes the editor suite', { timeout: 400_000 }, async () => {
    const workspace = newWorkspace(folder);
    const page = await editor.newPage();
    let finish;
    const finished = new Promise((resolve) => (finish = resolve));
    await page.exposeFunction('codeAutomationExit', finish);
    await page.exposeFunction('codeAutomationLog', () => {});
    const paths = { extensionDevelopmentPath: profile.installedExtension(), extensionTestsPath: SUITE };
    await page.goto(editor.urlOf(workspace, paths));
    expect(await finished).toBe(0);
    expectSuitePassed(workspace);
  });
});
