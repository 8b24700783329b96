import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAX_SOURCE_BYTES } from '../../core/languages.ts';
import { sample, scratchFolder, startEditor } from './fixtures.ts';

const MIXED = sample('try-it/mixed-habits.cpp');
const root = scratchFolder();

const about = (name) => (diagnostic) => diagnostic.code === name;

async function opened(text, name = 'a.cpp') {
  const editor = await startEditor(root);
  const uri = editor.open(name, text, 'cpp');
  return { editor, uri, hints: await editor.diagnostics(uri) };
}

describe('hints and code actions, with no model', () => {
  it.each([
    ['a clean file', MIXED, 'a.cpp'],
    ['an unsaved file', MIXED, 'untitled:Untitled-1'],
    ['CRLF and emoji', MIXED.replace('if(p[i]>1)', '/* 🎉👩‍💻 */ if(p[i]>1)').replaceAll('\n', '\r\n'), 'a.cpp'],
  ])('marks a departure and fixes just that, in %s', async (_, text, name) => {
    const { editor, uri, hints } = await opened(text, name);
    const hint = hints.find(about('increment'));
    expect(editor.text(uri, hint.range)).toBe('++ans');
    expect(hint.severity).toBe(4);

    const fix = (await editor.actions(uri, hint.range, { only: ['quickfix'] })).find((action) =>
      action.diagnostics?.some(about('increment')),
    );
    expect(fix.isPreferred).toBe(true);
    expect(editor.apply(fix.edit)).toBe(true);
    expect(editor.text(uri)).toBe(text.replace('++ans', 'ans++'));
    expect((await editor.diagnostics(uri)).filter(about('increment'))).toEqual([]);
  });

  it('marks only the first line of a loop, and keeps CRLF in its rewrite', async () => {
    const { editor, uri, hints } = await opened(MIXED.replaceAll('\n', '\r\n'));
    const { range } = hints.find(about('loops'));
    expect(editor.text(uri, range)).toMatch(/^while[^\r\n]*$/);
    const fixes = await editor.actions(uri, range, { only: ['quickfix'] });
    editor.apply(fixes.find((action) => action.diagnostics?.some(about('loops'))).edit);
    expect(editor.text(uri)).not.toMatch(/while|[^\r]\n/);
  });

  it('does not rename what is in a file that another includes', async () => {
    const text = 'static int item_count;\n';
    writeFileSync(join(root, 'test.c'), '#include "shared.c"\n');
    const offersRenaming = async (name) => {
      const { editor, uri } = await opened(text, name);
      const actions = await editor.actions(uri, editor.pointAt(uri, text.indexOf('item')));
      return actions.some(({ edit, title }) => edit && /naming|Rename/.test(title));
    };
    expect([await offersRenaming('private.c'), await offersRenaming('shared.c')]).toEqual([true, false]);
  });

  it('stamps an edit with the version that it was made for', async () => {
    const { editor, uri, hints } = await opened(MIXED);
    editor.type(uri, MIXED.length, '\n');
    const [fix] = await editor.actions(uri, hints.find(about('increment')).range);
    expect(fix.edit.documentChanges[0].textDocument).toEqual({ uri, version: 2 });
  });

  it('computes the edit of a long file when it is chosen, unless the file has changed by then', async () => {
    const text = MIXED + '\n'.repeat(10_000);
    const { editor, uri, hints } = await opened(text);
    const fixOf = async () =>
      (await editor.actions(uri, hints.find(about('increment')).range)).find(({ title }) => title.endsWith('postfix'));
    const stale = await fixOf();
    expect(stale.edit).toBeUndefined();
    editor.type(uri, text.length, ' ');
    expect(await editor.choose(stale)).toBe(false);
    expect((await editor.next('window/showMessage')).message).toContain('nothing was applied');
    expect(await editor.choose(await fixOf())).toBe(true);
    expect(editor.text(uri)).toBe(`${text.replace('++ans', 'ans++')} `);
  });

  it('keeps the hints of a long file right while it is typed in', async () => {
    const padding = Array.from({ length: 300 }, (_, at) => `int spare${at}() { return ${at}; }\n`).join('');
    const { editor, uri } = await opened(padding + MIXED);
    const marked = async () =>
      (await editor.diagnostics(uri)).filter(about('increment')).map(({ range }) => editor.text(uri, range));
    const at = editor.text(uri).indexOf('  int j=1;');
    for (const [offset, typed] of [
      [at, 'ans++;ans++;ans++;ans++;ans++;ans++;++'],
      [0, 'int early;\n'],
    ]) {
      editor.type(uri, offset, typed);
      await marked();
    }
    editor.type(uri, editor.text(uri).indexOf('  int j=1;'), 'mx;');
    expect((await marked()).sort()).toEqual(['++ans', '++mx']);
  });

  it('fixes every hint about an attribute at once, and nothing else', async () => {
    const text = MIXED.replace('  int j=1;', `${'  ans++;\n'.repeat(6)}  ++mx;\n  int j=1;`);
    const { editor, uri, hints } = await opened(text);
    const actions = await editor.actions(uri, hints.find(about('increment')).range, { only: ['quickfix'] });
    const { command } = actions.find(({ title }) => /every hint about increment/.test(title));
    await editor.execute(command.command, command.arguments[0]);
    expect(editor.text(uri)).toBe(text.replace('++ans', 'ans++').replace('++mx', 'mx++'));
  });

  it('offers refactorings where there is no hint, when the user asks', async () => {
    const { editor, uri } = await opened(MIXED);
    const range = editor.pointAt(uri, MIXED.indexOf('j++'));
    expect(await editor.actions(uri, range, { only: ['refactor'], triggerKind: 2 })).toEqual([]);
    const actions = await editor.actions(uri, range, { only: ['refactor'], triggerKind: 1 });
    expect(actions.filter((action) => action.isPreferred)).toEqual([]);
    editor.apply(actions.find(({ title }) => title.includes('prefix')).edit);
    expect(editor.text(uri)).toBe(MIXED.replace('j++', '++j'));
  });

  it('shows a refused rewrite as disabled, with its reason', async () => {
    const text = 'struct T { T operator++(int); T& operator++(); };\nvoid f(T t) {\n  t++;\n}\n';
    const { editor, uri } = await opened(text);
    const actions = await editor.actions(uri, editor.pointAt(uri, text.indexOf('t++')), { only: ['refactor'] });
    const refused = actions.find(({ title }) => title.includes('prefix'));
    expect(refused.disabled.reason).toMatch(/\w+ \w+/);
    expect(refused.edit).toBeUndefined();
  });

  it('keeps up with half-typed code, and reports no error', async () => {
    const { editor, uri } = await opened('');
    for (let typed = 0; typed < MIXED.length; typed += 7) {
      editor.type(uri, typed, MIXED.slice(typed, typed + 7));
      await editor.actions(uri, editor.pointAt(uri, typed));
    }
    expect((await editor.diagnostics(uri)).some(about('increment'))).toBe(true);
    const isComplaint = ({ method, params }) => method === 'window/showMessage' || params.type === 1;
    expect(editor.received.filter(isComplaint)).toEqual([]);
  });

  it('clears hints when they are turned off, and when the file is closed', async () => {
    const { editor, uri } = await opened(MIXED);
    editor.configure({ hints: false });
    expect(await editor.diagnostics(uri)).toEqual([]);
    editor.configure({ hints: 'yes' });
    expect((await editor.next('window/showMessage')).message).toContain('ropgen.hints');
    expect(await editor.diagnostics(uri)).not.toEqual([]);
    editor.close(uri);
    expect(await editor.next('textDocument/publishDiagnostics')).toEqual({ uri, diagnostics: [] });
  });

  it('offers to train a model, hides without one, and says that nothing was measured', async () => {
    const { editor, uri } = await opened(MIXED);
    expect((await editor.nextAbout('ropgen/authorship', uri)).state).toBe('no-model');
    expect((await editor.execute('ropgen.server.imitate', { uri })).headline).toContain('Train a model');
    const { notes } = await editor.execute('ropgen.server.hide', { uri });
    expect(notes.join(' ')).toMatch(/measured/);
    expect(editor.text(uri)).not.toBe(MIXED);
  });

  it('leaves a file past the size limit alone, and says so', async () => {
    const { editor, uri, hints } = await opened(MIXED + ' '.repeat(MAX_SOURCE_BYTES));
    expect(hints).toEqual([]);
    expect((await editor.nextAbout('ropgen/authorship', uri)).state).toBe('too-large');
    expect((await editor.execute('ropgen.server.hide', { uri })).headline).toContain('2 MB');
  });
});
