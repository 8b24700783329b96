/** The editor's side of the compiler's check, of the build's flags, and of encodings. */
import { chmodSync, readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { workspace } from '../cli/command.ts';
import { describeWith, hasCompilers } from '../needs.ts';
import { fixesOnSave, sample, startEditor } from './fixtures.ts';

const SUM = 'int sum(void) {\n  int first_one = 1;\n  int second_one = 2;\n  return first_one + second_one;\n}\n';
const ALL_RENAMED = SUM.replaceAll('_one', 'One');
const REPAIRED = SUM.replaceAll('first_one', 'firstOne');
const FILES = {
  'a.c': SUM,
  'like.c': 'int f(int n) {\n  int aOne = n;\n  int bOne = aOne;\n  int cOne = bOne;\n  return cOne;\n}\n',
  '.ropgen.json': '{"attributes": {"naming": "camel"}}',
};

/** The compiler writes down its calls, and knows of a macro that the analysis does not. */
async function withLoggingCompiler(options = {}, settings = {}) {
  const { folder, path } = workspace({
    ...FILES,
    cc: '#!/bin/sh\necho >> "$0.calls"\nexec gcc "$@"\n',
    'cc.calls': '',
  });
  chmodSync(path('cc'), 0o755);
  vi.stubEnv('CC', JSON.stringify(path('cc')));
  vi.stubEnv('CFLAGS', '-DsecondOne=2');
  onTestFinished(() => void vi.unstubAllEnvs());
  const editor = await startEditor(folder, options);
  editor.configure(settings);
  const calls = () => readFileSync(path('cc.calls'), 'utf8').length;
  return { editor, uri: editor.open('a.c', SUM, 'c'), path, calls };
}

describeWith('gcc, g++ and javac', hasCompilers() && process.platform !== 'win32', "the compiler's check", () => {
  it.each([
    ['ropgen.server.fixAll', () => ({})],
    ['ropgen.server.replay', () => ({ moves: [{ id: 1, to: 'camel' }] })],
    ['ropgen.server.imitate', (path) => ({ like: path('like.c'), except: [2, 3] })],
  ])('drops what does not compile from %s', async (command, argumentFor) => {
    const { editor, uri, path } = await withLoggingCompiler();
    const { notes, details } = await editor.execute(command, { uri, ...argumentFor(path) });
    expect(editor.text(uri)).toBe(REPAIRED);
    expect(notes).toContain('The result compiles, without the rewrites that did not.');
    expect(details).toContainEqual(expect.stringMatching(/line 3.*compiler/));
  });

  it("is made for a hide's preview", async () => {
    const { editor, uri, calls } = await withLoggingCompiler();
    const { notes } = await editor.execute('ropgen.server.hide', { uri, preview: true });
    expect([notes[0], calls()]).toEqual(['The result compiles.', 1]);
  });

  it.each([
    ['the workspace is not trusted', { isUntrusted: true }, {}],
    ['ropgen.verify is off', {}, { verify: false }],
  ])('is not made where %s, and the summary says so', async (reason, options, settings) => {
    const { editor, uri, calls } = await withLoggingCompiler(options, settings);
    for (const command of ['ropgen.server.hide', 'ropgen.server.fixAll'])
      expect((await editor.execute(command, { uri, preview: true })).notes).toContain(
        `Not checked by a compiler: ${reason}.`,
      );
    expect([editor.text(uri), calls()]).toEqual([ALL_RENAMED, 0]);
  });

  it('keeps no quick fix and no save waiting', async () => {
    const { editor, uri, calls } = await withLoggingCompiler();
    expect(await fixesOnSave(editor, uri)).toHaveLength(1);
    await editor.execute('ropgen.server.fixAll', { uri, attribute: 1 });
    expect([editor.text(uri), calls()]).toEqual([ALL_RENAMED, 0]);
  });
});

describe('compile_commands.json', () => {
  it('keeps fix on save from renaming onto a macro of the build', async () => {
    const database = JSON.stringify([{ directory: '.', file: 'a.c', command: 'cc -DsecondOne=2 a.c' }]);
    const editor = await startEditor(workspace({ ...FILES, 'compile_commands.json': database }).folder);
    const uri = editor.open('a.c', SUM, 'c');
    editor.apply((await fixesOnSave(editor, uri))[0].edit);
    expect(editor.text(uri)).toContain('firstOne');
    expect(editor.text(uri)).not.toMatch(/\bsecondOne\b/);
  });

  it('that is damaged is reported once', async () => {
    const editor = await startEditor(workspace({ ...FILES, 'compile_commands.json': '[{' }).folder);
    const uri = editor.open('a.c', SUM, 'c');
    await editor.diagnostics(uri);
    editor.type(uri, 0, '\n');
    await editor.diagnostics(uri);
    const messages = editor.received.filter(({ method }) => method === 'window/showMessage');
    expect(messages.map(({ params }) => params.message)).toEqual([expect.stringContaining('compile_commands.json')]);
  });
});

describe('a legacy encoding', () => {
  // The second byte of 表 in Shift-JIS is a backslash.
  const COMMENT = '// 表\n';

  it.each([
    ['whose tokens depend on it', iconv.encode(COMMENT + sample('try-it/mixed-habits.cpp'), 'shiftjis')],
    ['whose bytes a save would lose', iconv.encode(`${sample('try-it/mixed-habits.cpp')}auto s = "é";\n`, 'latin1')],
  ])('gets no rewrite in a file that was opened as UTF-8, %s', async (_, bytes) => {
    const editor = await startEditor(workspace({ 'a.cpp': bytes }).folder);
    const uri = editor.open('a.cpp', bytes.toString());
    expect(await editor.diagnostics(uri)).toEqual([]);
    expect(await fixesOnSave(editor, uri)).toEqual([]);
    const atIncrement = editor.pointAt(uri, editor.text(uri).indexOf('j++'));
    expect(await editor.actions(uri, atIncrement, { only: ['refactor'] })).toEqual([]);
    expect((await editor.execute('ropgen.server.hide', { uri })).headline).toContain('Reopen with Encoding');
  });

  it("is the one that the document's headers are read in", async () => {
    const text = `#include "a.h"\n${SUM}`;
    const header = iconv.encode(`${COMMENT}#define secondOne 2\n`, 'shiftjis');
    const editor = await startEditor(workspace({ ...FILES, 'a.c': text, 'a.h': header }).folder);
    editor.configure({ encoding: 'shiftjis' });
    const uri = editor.open('a.c', text, 'c');
    const habitsAt = (name) => editor.actions(uri, editor.pointAt(uri, text.indexOf(name)), { only: ['refactor'] });
    const refusals = (await habitsAt('first_one')).flatMap(({ disabled }) => disabled?.reason ?? []);
    expect(refusals.join()).not.toContain('a.h');
    editor.apply((await fixesOnSave(editor, uri))[0].edit);
    expect(editor.text(uri)).toContain('firstOne');
    expect(editor.text(uri)).not.toMatch(/\bsecondOne\b/);
  });
});

it('reads C++ in a .C file as C++, whatever the editor takes it for', async () => {
  const editor = await startEditor(workspace().folder);
  const uri = editor.open('upper.C', sample('try-it/mixed-habits.cpp'), 'c');
  const { attributes } = await editor.request('ropgen/habits', { uri });
  expect(attributes.map(({ name }) => name)).toContain('namespace-std');
});
