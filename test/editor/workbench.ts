import { join, resolve } from 'node:path';
import { expect } from 'vitest';

export const PATIENCE = { timeout: 60_000, interval: 250 };

/** What a user sees and does in the window. */
export function workbenchOf(page) {
  page.setDefaultTimeout(PATIENCE.timeout);
  const textOf = async (selector) =>
    (await page.locator(selector).allInnerTexts()).join('\n').replaceAll('\u00a0', ' ');
  const shows = (selector, pattern) => expect.poll(() => textOf(selector), PATIENCE).toMatch(pattern);
  const status = '[id="ropgen.ropgen.author"]';
  const code = '.editor-instance .view-lines';

  /** Types into the box that is open, and takes the row that then shows. */
  async function pick(typed, row) {
    await page.locator('.quick-input-box input').fill(typed);
    await page.locator('.quick-input-list .monaco-list-row', { hasText: row }).first().click();
  }

  return {
    pick,
    status: page.locator(status),
    statusShows: (pattern) => shows(status, pattern),
    codeShows: (pattern) => shows(code, pattern),
    noticeShows: (pattern) => shows('.notifications-toasts', pattern),
    async run(command) {
      await page.keyboard.press('F1');
      await pick(`>${command}`, command);
    },
    async goTo(line, column) {
      await page.keyboard.press('F1');
      await pick(`:${line}:${column}`, `${line}`);
    },
    /** The menu can open before its actions have arrived. */
    async openQuickFixes(title) {
      const row = page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
      const open = async () => {
        await page.keyboard.press('Escape');
        await page.keyboard.press('ControlOrMeta+Period');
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
    screenshot: (name) =>
      page.screenshot({ path: join(resolve(__dirname, '../../.cache/screenshots'), `${name}.png`) }),
  };
}
