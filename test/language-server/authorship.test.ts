import { copyFileSync, cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { Editor } from '../../bench/editor/client.ts';
import { attributesOf } from '../../core/attributes/index.ts';
import { storedModelOf } from '../../language-server/protocol.ts';
import { AUTHORS, sample, scratchFolder, startEditor } from './fixtures.ts';

const MODERN = sample('try-it/who-wrote-this.cpp');
const SHORT = 'int main() { int n = 0; n++; }\n';
const root = scratchFolder();
const model = join(root, 'storage', 'model.ropgen');

async function opened(text, name = 'a.cpp') {
  const editor = await startEditor(root, { defaultModel: model });
  return { editor, uri: editor.open(name, text) };
}

const authorshipOf = (editor, uri, matches) => editor.nextAbout('ropgen/authorship', uri, matches);

describe('with a model', () => {
  let training;
  beforeAll(async () => {
    const editor = await Editor.start(root);
    const message = await editor.execute('ropgen.server.train', { sources: [AUTHORS], out: model });
    training = { message, progress: editor.received.filter(({ method }) => method === '$/progress') };
    await editor.stop();
  });

  it('trains with progress, and ends with a summary', () => {
    expect(training.message.headline).toBe('Trained a model on 28 files by 7 authors, using the CPU.');
    expect(new Set(training.progress.map(({ params }) => params.value.kind))).toEqual(
      new Set(['begin', 'report', 'end']),
    );
  });

  it('follows the text as it changes, with the caveats of each verdict', async () => {
    const { editor, uri } = await opened(MODERN);
    expect((await authorshipOf(editor, uri)).label).toMatch(/qualified-modernist >?\d+%$/);
    editor.change(uri, { text: sample('authors/printf-globalist/primes.cpp') });
    expect((await authorshipOf(editor, uri)).label).toMatch(/printf-globalist >?\d+%, trained on$/);
    editor.change(uri, { text: SHORT });
    expect((await authorshipOf(editor, uri)).label).toBe('too short to tell');
  });

  it('names a file that is not a model, and loads the model that replaces it', async () => {
    writeFileSync(join(root, 'picked.ropgen'), 'not a model');
    const editor = await startEditor(root);
    editor.configure({ model: 'picked.ropgen' });
    const uri = editor.open('a.cpp', MODERN);
    const failed = await authorshipOf(editor, uri);
    expect(failed.state).toBe('failed');
    expect(failed.explanation.startsWith(join(root, 'picked.ropgen'))).toBe(true);
    copyFileSync(model, join(root, 'picked.ropgen'));
    const loaded = await authorshipOf(editor, uri, ({ state }) => state === 'predicted');
    expect(loaded.label).toContain('qualified-modernist');
  });

  it('names the cause when training fails, and writes nothing', async () => {
    const editor = await startEditor(root);
    const [empty, out] = [join(root, 'empty'), join(root, 'never.ropgen')];
    mkdirSync(empty);
    const message = await editor.execute('ropgen.server.train', { sources: [empty], out });
    expect(message).toMatchObject({ level: 'error', headline: expect.stringContaining(empty) });
    expect(existsSync(out)).toBe(false);
  });

  it('names who was left out of a training and of an audit, and why', async () => {
    const course = join(root, 'course');
    for (const author of ['macro-sprinter', 'printf-globalist', 'qualified-modernist'])
      cpSync(join(AUTHORS, author), join(course, author), { recursive: true });
    mkdirSync(join(course, 'only-a-report'));
    writeFileSync(join(course, 'only-a-report/answer.pdf'), '%PDF');
    const editor = await startEditor(root, { dialogs: true });
    const sources = { sources: [course], settings: { harden: 'none' } };
    const { notes } = await editor.execute('ropgen.server.train', { ...sources, out: join(root, 'course.ropgen') });
    expect(notes).toContainEqual(expect.stringMatching(/^Left out \(.+\): only-a-report/));
    expect((await editor.execute('ropgen.server.audit', sources)).page).toMatch(/Left out.*only-a-report/s);
  });

  it("marks departures from a chosen author's habits", async () => {
    const { editor, uri } = await opened(MODERN);
    const increments = (hints) => hints.filter(({ code }) => code === 'increment');
    expect(increments(await editor.diagnostics(uri))).toEqual([]);
    editor.configure({ targetAuthor: 'printf-globalist' });
    const hints = await editor.diagnostics(uri, (found) => found.length > 0);
    expect(increments(hints).map(({ range }) => editor.text(uri, range))).toContain('++runLength');
    editor.configure({ targetAuthor: 'nobody' });
    expect((await editor.next('window/showMessage')).message).toContain('no author named nobody');
  });

  it('imitates the author whom the user picks, in one edit', async () => {
    const { editor, uri } = await opened(MODERN);
    expect(await editor.execute('ropgen.server.imitate', { uri })).toBeNull();
    editor.answer = (titles) => titles.find((title) => title === 'printf-globalist');
    const { notes } = await editor.execute('ropgen.server.imitate', { uri });
    expect(notes[0]).toMatch(/^Before: .*qualified-modernist.* After: /);
    expect(editor.text(uri)).toContain('+= 1');
    expect(editor.document(uri).version).toBe(2);
  });

  it('asks who the user is before hiding a file that it cannot attribute', async () => {
    const { editor, uri } = await opened(SHORT);
    expect(await editor.execute('ropgen.server.hide', { uri })).toBeNull();
    expect(editor.questions).toEqual([expect.stringContaining('Who are you?')]);
    expect(editor.text(uri)).toBe(SHORT);
    editor.answer = (titles) => titles.at(-1);
    expect((await editor.execute('ropgen.server.hide', { uri })).notes.join(' ')).toMatch(/measured/);
  });

  it('reports a hide as the model then sees it', async () => {
    const { editor, uri } = await opened(MODERN);
    const { level, headline, notes } = await editor.execute('ropgen.server.hide', {
      uri,
      author: 'qualified-modernist',
    });
    const { label, prediction } = await editor.request('ropgen/predict', { uri });
    expect(editor.text(uri)).not.toBe(MODERN);
    expect(notes[0]).toContain(`After: ${label}.`);
    const isHidden = prediction.candidates[0].author !== 'qualified-modernist';
    expect(headline).toMatch(isHidden ? /no longer puts/ : /^Not hidden/);
    expect(level).toBe(isHidden && prediction.verdict !== 'attributed' ? 'info' : 'warning');
    expect([headline, ...notes].join(' ')).not.toMatch(/anonym/i);
  });

  it('ends a hide with what still identifies the author', async () => {
    const { editor, uri } = await opened(MODERN.replace('std::cout <<', 'std::cout << "me@example.org" <<'));
    const { notes } = await editor.execute('ropgen.server.hide', { uri, author: 'qualified-modernist' });
    expect(notes).toContainEqual(expect.stringMatching(/identify.*me@example\.org/));
  });

  it('marks the habits that give the user away, and hides them without asking', async () => {
    const { editor, uri } = await opened(SHORT.replace('n++', 'n += 1'));
    editor.configure({ me: 'printf-globalist' });
    const hints = await editor.diagnostics(uri, (found) => found.length > 0);
    expect(hints.map(({ message }) => message)).toContain(
      'increment: plus-assign gives you away, as 0 of 4 other authors write it',
    );
    expect([(await editor.execute('ropgen.server.hide', { uri })).headline, editor.questions]).toEqual([
      expect.stringContaining('printf-globalist'),
      [],
    ]);
  });

  it('previews without the attributes that are unticked, and applies nothing', async () => {
    const { editor, uri } = await opened(MODERN);
    const previewed = async (except) =>
      (
        await editor.execute('ropgen.server.imitate', {
          uri,
          like: join(AUTHORS, 'printf-globalist'),
          preview: true,
          except,
        })
      ).preview;
    const [whole, part] = [await previewed([]), await previewed([10])];
    expect(
      [whole, part].map(({ text, changes }) => [text.includes('+= 1'), changes.some(({ id }) => id === 10)]),
    ).toEqual([
      [true, true],
      [false, false],
    ]);
    expect(editor.text(uri)).toBe(MODERN);
    editor.apply(part.edit);
    expect(editor.text(uri)).toBe(part.text);
  });

  it("applies a check's suggestion with the effect that it promised", async () => {
    const { editor, uri } = await opened(MODERN);
    const { details, suggestions } = await editor.execute('ropgen.server.check', {
      uri,
      author: 'qualified-modernist',
    });
    const promised = details[details.findIndex((line) => line.includes('after each rewrite')) + 1].match(/\d+%/)[0];
    const { notes } = await editor.execute('ropgen.server.replay', { uri, moves: suggestions.moves.rewrite[0] });
    expect(notes[0]).toMatch(new RegExp(`After: .*qualified-modernist ${promised}`));
  });

  it("applies a check's suggestion only to the text that was checked", async () => {
    const { editor, uri } = await opened(MODERN);
    const { suggestions } = await editor.execute('ropgen.server.check', { uri, author: 'qualified-modernist' });
    const { stamp, moves, outdatedPage } = suggestions;
    expect(outdatedPage.match(/data-kind="\w+"/g)).toEqual(['data-kind="recheck"']);
    editor.type(uri, 0, '\n');
    expect((await authorshipOf(editor, uri)).stamp).not.toBe(stamp);
    const { headline } = await editor.execute('ropgen.server.replay', { uri, moves: moves.rewrite[0], stamp });
    expect([headline, editor.text(uri)]).toEqual([expect.stringContaining('nothing was applied'), `\n${MODERN}`]);
    editor.change(uri, { text: MODERN });
    expect((await authorshipOf(editor, uri)).stamp).toBe(stamp);
  });

  it("goes by the workspace's model until the folder has one of its own", async () => {
    const options = { defaultModel: model, folderModels: join(root, 'folders') };
    const editor = await startEditor(root, options);
    const uri = editor.open('a.cpp', MODERN);
    expect((await authorshipOf(editor, uri)).label).toContain('qualified-modernist');
    const people = [
      { author: 'first', path: join(AUTHORS, 'qualified-modernist') },
      { author: 'second', path: join(AUTHORS, 'macro-sprinter') },
    ];
    await editor.execute('ropgen.server.train', { people, out: storedModelOf(options, root) });
    await authorshipOf(editor, uri, ({ label }) => !label.includes('modernist'));
    expect(await editor.request('ropgen/authors', { uri })).toEqual(['first', 'second']);
  });

  it('saves a profile, which hints and the list of habits then follow', async () => {
    const { editor, uri } = await opened(MODERN);
    await editor.execute('ropgen.server.saveProfile', {
      path: join(AUTHORS, 'printf-globalist'),
      out: join(root, 'house.json'),
    });
    editor.configure({ targetStyle: 'house.json' });
    await editor.diagnostics(uri, (found) => found.some(({ code }) => code === 'increment'));
    const { target, attributes } = await editor.request('ropgen/habits', { uri });
    expect(attributes[25].id).toBe(26);
    expect([target, attributes.length, attributes[9].wanted[0]]).toEqual([
      'house.json',
      attributesOf('cpp').length,
      'plus-assign',
    ]);
    expect(editor.text(uri, attributes[9].values[0].ranges[0])).toMatch(/^\+\+/);
  });

  it('applies nothing to a document that changed meanwhile', async () => {
    const { editor, uri } = await opened(MODERN);
    const imitating = editor.execute('ropgen.server.imitate', { uri, author: 'printf-globalist' });
    await editor.next('$/progress', ({ value }) => value.kind === 'begin');
    // Opened again, it has the same version number as before.
    editor.close(uri);
    editor.open('a.cpp', `\n${MODERN}`);
    expect((await imitating).headline).toContain('nothing was applied');
    expect(editor.text(uri)).toBe(`\n${MODERN}`);
  });
});
