/** The file that says whom the numbers of `--hide-names` stand for. It never replaces another file. */
import { lstatSync, writeFileSync } from 'node:fs';
import { messageOf, UserError } from '../core/errors.ts';
import { needWritable } from '../files/save.ts';
import { tableOf } from '../reports/csv.ts';
import type { Pseudonym } from '../reports/pseudonyms.ts';
import { warn } from './output.ts';

const OWNER_ONLY = 0o600;

const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

function freePath(reports: readonly string[]): string {
  for (let number = 1; ; number++) {
    const path = number === 1 ? 'ropgen-key.csv' : `ropgen-key-${number}.csv`;
    if (!isTaken(path) && !reports.some((report) => report.endsWith(path))) return path;
  }
}

/** Fails before the work rather than after it. */
export function needKeyWritable(given: string | undefined, reports: readonly string[]): void {
  const path = given ?? freePath(reports);
  needWritable(path);
  if (isTaken(path)) throw new UserError(`${path} exists, and a key replaces no file: give --key another name`);
}

/** Gives the path that it took. */
export function saveKey(key: readonly Pseudonym[], given: string | undefined, reports: readonly string[]): string {
  const path = given ?? freePath(reports);
  try {
    writeFileSync(path, tableOf(key), { flag: 'wx', mode: OWNER_ONLY });
  } catch (error) {
    throw new UserError(`the key could not be saved as ${path}: ${messageOf(error)}`);
  }
  warn(`saved the key from numbers to names as ${path}: don't share it with the report`);
  return path;
}
