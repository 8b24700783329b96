import { expect } from 'vitest';
import { screenshotPath } from '../browser.ts';

export const PATIENCE = { timeout: 60_000, interval: 250 };

/** What a user sees and does in the window. */
export function workbenchOf(page) {
  page.setDefaultTimeout(PATIENCE.timeout);
  const textOf = async (selector) =>
    (await page.locator(selector).allInnerTexts()).join('\n').replaceAll('\u00a0', ' ');
  const shows = (selector, pattern) => expect.poll(() => textOf(selector), PATIENCE).toMatch(pattern);
  const status = '[id="ropgen.ropgen.author"]';
  const notices = '.notifications-center';
  const code = '.editor-instance .view-lines';

  /** Types into the box that is open, and takes the row that then shows. */
  async function pick(typed, row) {
    // A command's own box replaces the palette, and would lose what was typed too early.
    if (!/^[>:]/.test(typed))
      await expect.poll(() => page.locator('.quick-input-box input').inputValue(), PATIENCE).toBe('');
    await page.locator('.quick-input-box input').fill(typed);
    await page.locator('.quick-input-list .monaco-list-row', { hasText: row }).first().click();
  }

  /** The palette closes if an earlier command is still moving the focus. */
  async function run(command) {
    const choose = async () => {
      // One that opened before the editor was ready goes on lacking the editor's commands.
      if (await page.locator('.quick-input-widget').isVisible()) await page.keyboard.press('Escape');
      await page.keyboard.press('F1');
      await page.locator('.quick-input-box input').fill(`>${command}`, { timeout: 5000 });
      await page.locator('.quick-input-list .monaco-list-row', { hasText: command }).first().click({ timeout: 10_000 });
      return true;
    };
    await expect.poll(choose, PATIENCE).toBe(true);
  }

  /** The dialog lists a folder before it takes it, and ignores a click that comes meanwhile. */
  async function choosePath(path) {
    const button = page.locator('.quick-input-widget').getByRole('button', { name: 'Choose' });
    await page.locator('.quick-input-list .monaco-list-row', { hasText: '..' }).first().waitFor();
    await page.locator('.quick-input-box input').fill(`${path}/`);
    await expect.poll(() => page.locator('.quick-input-progress.active').count(), PATIENCE).toBe(0);
    const isTaken = async () => {
      if (await button.isVisible()) await button.click({ timeout: 5000 });
      return button.isHidden();
    };
    await expect.poll(isTaken, { ...PATIENCE, interval: 1000 }).toBe(true);
  }

  async function screenshot(name) {
    await page.screenshot({ path: screenshotPath(name), animations: 'disabled' });
  }

  const tab = (name) => page.locator('.tabs-container').getByRole('tab', { name });
  const activeTabShows = (name) =>
    expect.poll(() => textOf('.editor-group-container.active .tab.active .label-name'), PATIENCE).toBe(name);

  /** The palette's command would hide an explorer that has the focus. */
  async function explorerRow(name) {
    const explorer = page.locator('.explorer-folders-view');
    if (!(await explorer.isVisible())) await run('View: Show Explorer');
    return explorer.getByRole('treeitem', { name, exact: true });
  }

  const noticeText = () => textOf(`${notices} .notification-list-item-message`);

  /** Toasts time out, and are dropped when several come at once, so notices are read where they are kept. */
  async function noticeShows(pattern, timeout = PATIENCE.timeout) {
    const read = async () => {
      if (!(await page.locator(notices).isVisible())) await page.locator('[id="status.notifications"]').click();
      return noticeText();
    };
    await expect.poll(read, { ...PATIENCE, timeout }).toMatch(pattern);
  }

  return {
    pick,
    run,
    screenshot,
    noticeShows,
    notices: noticeText,
    tab,
    unsavedFiles: () => page.locator('.tab.dirty .label-name').allInnerTexts(),
    async openFile(name, folder = '') {
      await page.keyboard.press('F1');
      await page.locator('.quick-input-box input').fill(folder ? `${folder}/${name}` : name);
      await page
        .locator('.quick-input-list .monaco-list-row', { hasText: name })
        .filter({ hasText: folder })
        .first()
        .click();
      await activeTabShows(name);
    },
    async openInPreviewTab(name) {
      await (await explorerRow(name)).click();
      await activeTabShows(name);
    },
    async rename(name, to) {
      await (await explorerRow(name)).click();
      await activeTabShows(name);
      await page.keyboard.press('F2');
      await page.locator('.explorer-folders-view input').fill(to);
      await page.keyboard.press('Enter');
      await activeTabShows(to);
    },
    status: page.locator(status),
    statusShows: (pattern) => shows(status, pattern),
    code: () => textOf(code),
    codeShows: (pattern) => shows(code, pattern),
    async dismissNotices() {
      await run('Notifications: Clear All Notifications');
      await run('View: Focus Active Editor Group');
    },
    choosePath,
    async train(kind, path) {
      await run('RoPGen: Train Model');
      await page.getByPlaceholder("Where is the authors' code?").waitFor();
      await pick(kind, kind);
      await choosePath(path);
    },
    previewShows: (pattern) => shows('.sidebar .message', pattern),
    /** The webview that shows this text. */
    async pageWith(text) {
      let found;
      const find = async () => {
        for (const frame of page.frames().slice(1))
          if (
            await frame
              .getByText(text)
              .first()
              .isVisible()
              .catch(() => false)
          )
            found = frame;
        return !!found;
      };
      await expect.poll(find, PATIENCE).toBe(true);
      return found;
    },
    async goTo(line, column) {
      await page.keyboard.press('F1');
      await pick(`:${line}:${column}`, `${line}`);
    },
    /** The menu can open before its actions have arrived. */
    async openActions(title, keys = 'ControlOrMeta+Period') {
      const row = page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
      const open = async () => {
        await page.keyboard.press('Escape');
        await page.keyboard.press(keys);
        await row.waitFor({ timeout: 5000 });
        return true;
      };
      await expect.poll(open, PATIENCE).toBe(true);
      return row;
    },
    /** The menu ignores the mouse until it has moved. */
    async click(row) {
      const { x, y, height } = await row.boundingBox();
      await page.mouse.move(x + 60, y + height / 2, { steps: 4 });
      await page.mouse.click(x + 62, y + height / 2);
    },
  };
}
