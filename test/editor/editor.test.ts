import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { runTests, runVSCodeCommand } from '@vscode/test-electron';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { scratchFolder } from '../language-server/fixtures.ts';
import { describeWith } from '../needs.ts';
import { hasCodeServer, startCodeServer } from './code-server.ts';
import { newProfile, newWorkspace, packageExtension } from './installation.ts';
import { fixesAndTraining, gpuSetUp, walkthrough } from './flows.ts';
import { outdatedCheck, twoFolders, twoFoldersIn, twoSearches } from './interruptions.ts';
import { workbenchOf } from './workbench.ts';

/** A version of desktop VS Code to download and run the suite in, such as `stable`. */
const DESKTOP = process.env.ROPGEN_TEST_VSCODE;
const SUITE = join(import.meta.dirname, 'suite.cjs');
/** On a busy machine the workbench may take long to load. The test's own limit still holds. */
const UNHURRIED = { timeout: 0 };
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
    const download = { version: DESKTOP, cachePath: join(import.meta.dirname, '../../.cache/vscode') };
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

  async function follow(flow, openedIn = (workspace): object => ({ folder: workspace })) {
    const workspace = newWorkspace(folder);
    const file = join(workspace, 'try-it/mixed-habits.cpp');
    const page = await editor.newPage();
    const user = workbenchOf(page);
    const running = (script) => editor.processes().filter(({ args }) => args.includes(`dist/${script}.js`));
    await page.goto(editor.urlOf(openedIn(workspace), { openFile: file }), UNHURRIED);
    try {
      await flow({ page, user, workspace, file, running });
    } catch (error) {
      await user.screenshot(`failure-${flow.name}`);
      throw error;
    } finally {
      await page.close();
    }
  }

  const patiently = { timeout: 600_000 };
  it('lets a user fix a hint, and train on a folder, their own code and git', patiently, () =>
    follow(fixesAndTraining),
  );
  it('leads from the walkthrough to evidence, a preview and a robustness check', patiently, () => follow(walkthrough));
  it('keeps two searches apart, and leaves the keyboard where it is', patiently, () => follow(twoSearches));
  it('takes the buttons off an outdated check, and survives a rename and a restart', patiently, () =>
    follow(outdatedCheck),
  );
  it('keeps a model for each folder, and tells a folder of authors from one person', patiently, () =>
    follow(twoFolders, twoFoldersIn),
  );
  describeWith('a Vulkan driver, in VK_DRIVER_FILES', !!process.env.VK_DRIVER_FILES, 'on request', () => {
    // `ew` asks for an empty window.
    it('installs and tests a GPU package, with no folder open', patiently, () =>
      follow(gpuSetUp, () => ({ ew: true })),
    );
  });

  it('passes the editor suite', { timeout: 900_000 }, async () => {
    const workspace = newWorkspace(folder);
    const page = await editor.newPage();
    let finish;
    const finished = new Promise((resolve) => (finish = resolve));
    await page.exposeFunction('codeAutomationExit', finish);
    await page.exposeFunction('codeAutomationLog', () => {});
    const paths = { extensionDevelopmentPath: profile.installedExtension(), extensionTestsPath: SUITE };
    await page.goto(editor.urlOf({ folder: workspace }, paths), UNHURRIED);
    expect(await finished).toBe(0);
    expectSuitePassed(workspace);
  });
});
