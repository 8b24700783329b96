import { resolve } from 'node:path';
import { chromium } from 'playwright-core';
import which from 'which';

const CHROMIUM = which.sync('chromium', { nothrow: true });

export const hasBrowser = !!CHROMIUM;

export function launchBrowser() {
  return chromium.launch({
    executablePath: CHROMIUM,
    args: ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
}

export const screenshotPath = (name) => resolve(import.meta.dirname, `../.cache/screenshots/${name}.png`);
