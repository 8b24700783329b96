import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { Editor } from '../../bench/editor/client.ts';

export const SAMPLE = join(import.meta.dirname, '../../media/sample');

export const AUTHORS = join(SAMPLE, 'authors');

export const sample = (name) => readFileSync(join(SAMPLE, name), 'utf8');

/** Training on it lasts long enough to be interrupted. */
export function writeLargeCorpus(folder) {
  const text = sample('try-it/mixed-habits.cpp');
  for (let file = 0; file < 600; file++) {
    const author = join(folder, `author${file % 20}`);
    mkdirSync(author, { recursive: true });
    writeFileSync(join(author, `${file}.cpp`), text.replaceAll('ans', `ans${file}`).repeat(120));
  }
}

/** A folder that lasts as long as the suite. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ropgen-editor-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** An editor that lasts as long as the test. */
export async function startEditor(root, options = {}) {
  const editor = await Editor.start(root, options);
  onTestFinished(() => editor.stop());
  return editor;
}

export const fixesOnSave = (editor, uri) =>
  editor.actions(uri, editor.pointAt(uri, 0), { only: ['source.fixAll.ropgen'], triggerKind: 2 });
