import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { DIST } from '../../bench/editor/client.ts';
import { AUTHORS, sample, scratchFolder, startEditor, writeLargeCorpus } from './fixtures.ts';
import { descendantsOf, stillAlive } from '../../bench/editor/processes.ts';

const MIXED = sample('try-it/mixed-habits.cpp');
const PATIENCE = { timeout: 20_000, interval: 200 };
const root = scratchFolder();
const model = join(root, 'model.ropgen');
const large = join(root, 'large');
const out = join(root, 'large.ropgen');

async function opened() {
  const editor = await startEditor(root, { defaultModel: model });
  const uri = editor.open('a.cpp', MIXED);
  await editor.nextAbout('ropgen/authorship', uri);
  return { editor, uri };
}

const childOf = (editor, script) => descendantsOf(editor.process.pid).find(({ args }) => args.includes(script));

/** Returns once a job process is at work on a training that lasts far longer than the test. */
async function startTraining(editor) {
  const outcome = editor.execute('ropgen.server.train', { sources: [large], out });
  const { token } = await editor.next('$/progress', ({ value }) => value.kind === 'report');
  return { outcome, token, job: childOf(editor, 'model-job.js') };
}

describe('the processes behind the editor', () => {
  beforeAll(() => {
    execFileSync(process.execPath, [join(DIST, 'cli.js'), 'train', AUTHORS, '--out', model], { stdio: 'pipe' });
    writeLargeCorpus(large);
  });

  it('answers while it trains, and a cancelled training ends and writes nothing', async () => {
    const { editor, uri } = await opened();
    const { outcome, token, job } = await startTraining(editor);
    editor.type(uri, 0, '\n');
    expect(await editor.diagnostics(uri)).not.toEqual([]);
    expect((await editor.nextAbout('ropgen/authorship', uri)).state).toBe('predicted');
    expect(stillAlive([job])).toHaveLength(1);

    editor.notify('window/workDoneProgress/cancel', { token });
    expect(await outcome).toBeNull();
    await expect.poll(() => stillAlive([job]), PATIENCE).toEqual([]);
    expect(existsSync(out)).toBe(false);
  });

  it('says when the model server dies, starts it again, and keeps its hints', async () => {
    const { editor, uri } = await opened();
    const hints = await editor.diagnostics(uri);
    const { outcome, job } = await startTraining(editor);
    process.kill(childOf(editor, 'model-server.js').pid, 'SIGKILL');

    await editor.next('window/showMessage', ({ message }) => /model server stopped.*started again/.test(message));
    expect(await outcome).toEqual({ level: 'error', headline: 'The model server stopped.' });
    expect(await editor.diagnostics(uri)).toEqual(hints);
    expect((await editor.request('ropgen/predict', { uri })).state).toBe('predicted');
    await expect.poll(() => stillAlive([job]), PATIENCE).toEqual([]);
    expect(existsSync(out)).toBe(false);
  });

  it('gives up on a model server that keeps dying', async () => {
    const { editor, uri } = await opened();
    let message;
    for (let crash = 0; crash < 5; crash++) {
      process.kill(childOf(editor, 'model-server.js').pid, 'SIGKILL');
      ({ message } = await editor.next('window/showMessage'));
    }
    expect(message).toContain('keeps stopping');
    editor.type(uri, 0, '\n');
    expect((await editor.nextAbout('ropgen/authorship', uri)).state).toBe('failed');
    expect(await editor.diagnostics(uri)).not.toEqual([]);
    expect(childOf(editor, 'model-server.js')).toBeUndefined();
  });

  it.each([
    ['shuts down', (editor) => editor.stop()],
    ['closes the pipe', (editor) => editor.process.stdin.end()],
    ['kills the language server', (editor) => editor.process.kill('SIGKILL')],
  ])('leaves no process when the editor %s during training', async (_, end) => {
    const { editor } = await opened();
    (await startTraining(editor)).outcome.catch(() => {});
    const family = [editor.process, ...descendantsOf(editor.process.pid)];
    expect(family.length).toBeGreaterThanOrEqual(3);
    await end(editor);
    await expect.poll(() => stillAlive(family), PATIENCE).toEqual([]);
    expect(existsSync(out)).toBe(false);
  });
});
