import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ATTRIBUTES } from '../../core/attributes/index.ts';
import { ARCHITECTURES, BACKENDS, HARDENING_NAMES } from '../../model-server/models/settings.ts';
import manifest from '../../package.json' with { type: 'json' };
import { configurationSchema, SCHEMA_PATH } from '../../scripts/configuration-schema.ts';
import { workspace } from '../cli/command.ts';
import { AUTHORS, fixesOnSave, sample, startEditor } from './fixtures.ts';

const MIXED = sample('try-it/mixed-habits.cpp');

/** The findings of the editor and of `ropgen lint`, which must be the same. */
async function findings(configuration, text = MIXED) {
  const { folder, ropgen } = workspace({
    '.ropgen.json': `\ufeff${JSON.stringify(configuration)}`,
    'src/a.cpp': text,
    'house/a.cpp': sample('authors/qualified-modernist/inversions.cpp'),
    'house/b.cpp': sample('authors/qualified-modernist/coprime.cpp'),
  });
  const editor = await startEditor(folder);
  const uri = editor.open('src/a.cpp', text);
  const hints = await editor.diagnostics(uri, (found) => found.length > 0 || !configuration.like);
  const shown = hints.map(({ range: { start }, message }) => `${start.line + 1}:${start.character + 1}: ${message}`);
  expect(ropgen('lint', 'src').out.match(/(?<=a\.cpp:).*/g) ?? []).toEqual(shown);
  return { editor, uri, hints, codes: [...new Set(hints.map(({ code }) => code))], shown };
}

describe("a team's configuration", () => {
  it('turns attributes off, and asks for values', async () => {
    const { codes, shown } = await findings({ attributes: { loops: 'off', increment: 'prefix' } });
    expect([codes.includes('loops'), shown.join()]).toEqual([
      false,
      expect.stringContaining('the configuration asks for prefix'),
    ]);
  });

  it('names a style to follow', async () => {
    expect((await findings({ like: 'house' })).shown.join()).toContain('the target has prefix');
  });

  it('excludes folders', async () => expect((await findings({ exclude: ['src'] })).shown).toEqual([]));

  it.each([
    ['{', 'not valid JSON'],
    ['{"attributes": {"loop": "off"}}', 'no "attributes.loop"'],
    ['{"attributes": {"comments": "none"}}', 'must be off or line or block'],
  ])('that says %s is an error that names the cause', async (text, cause) => {
    const { folder, ropgen } = workspace({ '.ropgen.json': text, 'a.cpp': MIXED });
    expect(ropgen('lint', 'a.cpp')).toMatchObject({ status: 2, err: expect.stringContaining(cause) });
    const editor = await startEditor(folder);
    editor.open('a.cpp', MIXED);
    expect((await editor.next('window/showMessage')).message).toContain(cause);
  });

  it('that is wrong gives no hint and fixes nothing, also where it went wrong just before the save', async () => {
    const { folder, path } = workspace({ '.ropgen.json': '{}' });
    const editor = await startEditor(folder);
    const uri = editor.open('vendor/a.cpp', MIXED);
    expect(await fixesOnSave(editor, uri)).toHaveLength(1);
    writeFileSync(path('.ropgen.json'), '{"exclude": ["vendor"], "attributes": {"loops": "of"}}');
    expect(await fixesOnSave(editor, uri)).toEqual([]);
    expect((await editor.execute('ropgen.server.fixAll', { uri })).headline).toMatch(
      /Nothing was fixed.*loops must be/,
    );
    expect(editor.text(uri)).toBe(MIXED);
    editor.type(uri, 0, '\n');
    expect(await editor.diagnostics(uri)).toEqual([]);

    writeFileSync(path('.ropgen.json'), '{}');
    expect(await fixesOnSave(editor, uri)).toHaveLength(1);
  });

  it('fixes nothing once the style that it names is damaged', async () => {
    const { folder, path, ropgen } = workspace({ '.ropgen.json': '{"like": "house.json"}' });
    ropgen('profile', `${AUTHORS}/qualified-modernist`, '--out', 'house.json');
    const editor = await startEditor(folder);
    const uri = editor.open('a.cpp', MIXED);
    expect(await fixesOnSave(editor, uri)).toHaveLength(1);
    writeFileSync(path('house.json'), '{');
    editor.notify('workspace/didChangeWatchedFiles', { changes: [] });
    expect(await fixesOnSave(editor, uri)).toEqual([]);
  });

  it('is read again when it changes', async () => {
    const { folder, path } = workspace({ '.ropgen.json': '{}' });
    const editor = await startEditor(folder);
    const uri = editor.open('a.cpp', MIXED);
    expect(await editor.diagnostics(uri)).not.toEqual([]);
    writeFileSync(path('.ropgen.json'), '{"exclude": ["*.cpp"]}');
    editor.notify('workspace/didChangeWatchedFiles', { changes: [] });
    expect(await editor.diagnostics(uri, ({ length }) => length === 0)).toEqual([]);
  });

  it('names no path, and no git runs, in an untrusted workspace', async () => {
    const { folder, path } = workspace({ '.ropgen.json': JSON.stringify({ like: `${AUTHORS}/qualified-modernist` }) });
    const editor = await startEditor(folder, { isUntrusted: true });
    const uri = editor.open('a.cpp', MIXED);
    expect((await editor.diagnostics(uri))[0].message).toContain('this file has');
    expect(await fixesOnSave(editor, uri)).toEqual([]);
    for (const command of ['ropgen.server.train', 'ropgen.server.audit'])
      expect((await editor.execute(command, { repositories: [folder], out: path('model') })).headline).toContain(
        'trusted workspace',
      );
  });

  it('has a schema, and settings, that agree with the code', () => {
    expect(JSON.parse(readFileSync(SCHEMA_PATH, 'utf8'))).toEqual(configurationSchema());
    const settings = manifest.contributes.configuration.properties;
    expect(['network', 'hardening', 'backend'].map((name) => settings[`ropgen.training.${name}`].enum)).toEqual([
      ARCHITECTURES,
      HARDENING_NAMES,
      BACKENDS,
    ]);
    expect(settings['ropgen.disabledAttributes'].items.enum).toEqual(ATTRIBUTES.map(({ name }) => name));
  });
});

describe('a hint', () => {
  it.each([
    ['++ans;', '++ans; // ropgen-disable-line', ['loops']],
    ['    if(p[i]>1)', '    /* ropgen-disable-next-line increment, 9 -- on purpose */\n    if(p[i]>1)', ['loops']],
    ['int n;', 'int n; // ropgen-disable-line', ['increment', 'loops']],
    ['int n;', 'int n; // ropgen-disable loops', ['increment']],
  ])('is turned off by a comment: %s becomes %s', async (from, to, left) => {
    const { codes } = await findings({}, MIXED.replace(from, to));
    expect(codes.filter((code) => ['increment', 'loops'].includes(code)).sort()).toEqual(left);
  });

  it('links to its page, and can be turned off by a quick fix or a setting', async () => {
    const { editor, uri, hints } = await findings({});
    const hint = hints.find(({ code }) => code === 'loops');
    expect(readFileSync(new URL(hint.codeDescription.href), 'utf8')).toMatch(/^# 20 loops/);
    editor.apply((await editor.actions(uri, hint.range)).find(({ title }) => /Turn off.*loops/.test(title)).edit);
    expect((await editor.diagnostics(uri)).map(({ code }) => code)).not.toContain('loops');
    editor.configure({ disabledAttributes: ['increment'] });
    expect((await editor.diagnostics(uri)).map(({ code }) => code)).not.toContain('increment');
  });

  it.each([
    ['a setting is wrong', { disabledAttributes: ['loops', 'incremnt'] }],
    ['hints are off', { hints: false }],
  ])('is not fixed on save or by command while %s', async (_, settings) => {
    const { editor, uri } = await findings({});
    editor.configure(settings);
    expect(await fixesOnSave(editor, uri)).toEqual([]);
    expect((await editor.execute('ropgen.server.fixAll', { uri })).headline).toContain('Nothing was fixed');
    expect(editor.text(uri)).toBe(MIXED);
  });

  it('stays off while another setting is wrong', async () => {
    const { editor, uri } = await findings({});
    editor.configure({ disabledAttributes: ['increment'], codeLenses: 'yes' });
    editor.type(uri, 0, '\n');
    const codes = (await editor.diagnostics(uri)).map(({ code }) => code);
    expect([codes.includes('loops'), codes.includes('increment')]).toEqual([true, false]);
  });

  it('is fixed on save only for those who ask for RoPGen by name', async () => {
    const { editor, uri, hints } = await findings({});
    const onSave = (kind) => editor.actions(uri, hints[0].range, { only: [kind], triggerKind: 2 });
    expect(await onSave('source.fixAll')).toEqual([]);
    editor.apply((await onSave('source.fixAll.ropgen'))[0].edit);
    expect(await editor.diagnostics(uri)).toEqual([]);
  });
});
