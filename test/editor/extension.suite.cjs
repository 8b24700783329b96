// Runs inside the editor, on a copy of the sample. Later tests use the model that an earlier one trains.
/* eslint-disable @typescript-eslint/no-require-imports -- the extension host loads tests as CommonJS */
const assert = require('node:assert/strict');
const { setTimeout: sleep } = require('node:timers/promises');
const { readFileSync, writeFileSync } = require('node:fs');
const { zipSync } = require('fflate');
const {
  commands,
  extensions,
  languages,
  Position,
  Range,
  Selection,
  Uri,
  window,
  workspace,
  WorkspaceEdit,
} = require('vscode');

const extension = extensions.getExtension('ropgen.ropgen');
const inWorkspace = (path) => Uri.joinPath(workspace.workspaceFolders[0].uri, path);
const open = (path) => window.showTextDocument(inWorkspace(path));
const status = () => extension.exports.status.item;

async function eventually(check) {
  for (const deadline = Date.now() + 45_000; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

const statusShows = (pattern) => eventually(() => assert.match(status().text, pattern));

function hintAbout({ uri }, attribute) {
  return eventually(() => {
    const hint = languages
      .getDiagnostics(uri)
      .find(({ source, code }) => source === 'ropgen' && code.value === attribute);
    assert.ok(hint, `no hint about ${attribute}`);
    return hint;
  });
}

async function assertOneUndoRestores(document, text) {
  await eventually(() => assert.notEqual(document.getText(), text));
  await commands.executeCommand('undo');
  await eventually(() => assert.equal(document.getText(), text));
}

describe('the packaged extension', () => {
  afterEach(() => commands.executeCommand('workbench.action.revertAndCloseActiveEditor'));

  it('starts only once a source file is open, and offers to train a model', async () => {
    await open('README.md');
    assert.equal(extension.isActive, false);
    await open('try-it/rises.c');
    await statusShows(/train a model/);
    assert.equal(status().command, 'ropgen.train');
  });

  it('has every command that it declares', async () => {
    const known = await commands.getCommands();
    const missing = extension.packageJSON.contributes.commands.filter(({ command }) => !known.includes(command));
    assert.deepEqual(missing, []);
  });

  it('hints and fixes with no model, in an unsaved file with emoji and CRLF', async () => {
    const mixed = (await workspace.openTextDocument(inWorkspace('try-it/mixed-habits.cpp'))).getText();
    const content = mixed.replace('if(p[i]>1)', '/* 🎉 */ if(p[i]>1)').replace(/\r?\n/g, '\r\n');
    const { document } = await window.showTextDocument(await workspace.openTextDocument({ language: 'cpp', content }));
    const { range } = await hintAbout(document, 'increment');
    assert.equal(document.getText(range), '++ans');
    const fixes = await commands.executeCommand('vscode.executeCodeActionProvider', document.uri, range, 'quickfix', 9);
    await workspace.applyEdit(fixes.find(({ title }) => title.includes('postfix')).edit);
    assert.equal(document.getText(), content.replace('++ans', 'ans++'));
  });

  it('hides with no model, as one undo step', async () => {
    const { document } = await open('try-it/Rises.java');
    const text = document.getText();
    const { notes } = await commands.executeCommand('ropgen.hide');
    assert.match(notes.join(' '), /measured/);
    assert.equal(document.getText(), text);
    await commands.executeCommand('ropgen.applyPreview');
    await assertOneUndoRestores(document, text);
  });

  it('trains into its own storage, and then names the author in each language', async () => {
    const { headline } = await commands.executeCommand('ropgen.train', inWorkspace('authors'));
    assert.match(headline, /28 files by 7 authors/);
    assert.deepEqual(await workspace.findFiles('**/*.ropgen'), []);
    await open('try-it/rises.c');
    await statusShows(/pointer-walker >?\d+%$/);
    await open('try-it/Rises.java');
    await statusShows(/javadoc-finalist >?\d+%$/);
    await open('authors/macro-sprinter/primes.cpp');
    await statusShows(/macro-sprinter.*trained on/);
  });

  it('updates the status as the text changes', async () => {
    const editor = await open('try-it/who-wrote-this.cpp');
    await statusShows(/qualified-modernist/);
    await editor.edit((edit) => edit.delete(new Range(new Position(1, 0), new Position(editor.document.lineCount, 0))));
    await statusShows(/too short/);
    assert.doesNotMatch(status().tooltip, /%/);
  });

  it('imitates an author, as one undo step', async () => {
    const { document } = await open('try-it/who-wrote-this.cpp');
    const text = document.getText();
    const { notes } = await commands.executeCommand('ropgen.imitate', { author: 'printf-globalist' });
    assert.match(notes[0], /^Before: .*qualified-modernist.* After: /);
    await commands.executeCommand('ropgen.applyPreview');
    assert.match(document.getText(), /\+= 1/);
    await assertOneUndoRestores(document, text);
  });

  it('applies no preview to a file that has changed since', async () => {
    const { document } = await open('try-it/who-wrote-this.cpp');
    const text = document.getText();
    await commands.executeCommand('ropgen.imitate', { author: 'printf-globalist' });
    const edit = new WorkspaceEdit();
    edit.insert(document.uri, new Position(0, 0), '\n');
    await workspace.applyEdit(edit);
    await commands.executeCommand('ropgen.applyPreview');
    assert.equal(document.getText(), `\n${text}`);
  });

  it('names the author of each function, and of the selection', async () => {
    const editor = await open('try-it/who-wrote-this.cpp');
    await workspace.getConfiguration('ropgen').update('codeLenses', true);
    const lenses = () => commands.executeCommand('vscode.executeCodeLensProvider', editor.document.uri);
    await eventually(async () =>
      assert.match((await lenses()).map(({ command }) => command.title).join(), /modernist.*modernist/),
    );
    editor.selection = new Selection(5, 0, 15, 0);
    assert.match(
      (await commands.executeCommand('ropgen.attributeSelection')).headline,
      /^The selection: .*qualified-modernist/,
    );
  });

  it('fixes on save once that is turned on, and takes over no formatting', async () => {
    const editor = await open('try-it/mixed-habits.cpp');
    const { document } = editor;
    await hintAbout(document, 'increment');
    assert.equal(await commands.executeCommand('vscode.executeFormatDocumentProvider', document.uri), undefined);
    await workspace.getConfiguration('editor').update('codeActionsOnSave', { 'source.fixAll.ropgen': 'explicit' });
    await editor.edit((edit) => edit.insert(new Position(0, 0), '\n'));
    await commands.executeCommand('workbench.action.files.save');
    await eventually(() => assert.doesNotMatch(document.getText(), /while/));
  });

  it('trains on a zip, and audits a course', async () => {
    const names = (await workspace.findFiles('authors/*/*.cpp')).map((uri) => workspace.asRelativePath(uri));
    const files = Object.fromEntries(names.map((name) => [name, readFileSync(inWorkspace(name).fsPath)]));
    writeFileSync(inWorkspace('course.zip').fsPath, zipSync(files));
    await workspace.getConfiguration('ropgen').update('training.hardening', 'none');
    assert.match(
      (await commands.executeCommand('ropgen.train', inWorkspace('course.zip'))).headline,
      /12 files by 3 authors/,
    );
    assert.match((await commands.executeCommand('ropgen.audit', inWorkspace('course.zip'))).page, /12\. [\w-]+, \w+/);
    await commands.executeCommand('workbench.action.closeAllEditors');
  });

  it('keeps what was saved in the sample when it is opened again', async () => {
    await commands.executeCommand('ropgen.openSample');
    const { document } = window.activeTextEditor;
    const edited = `// Mine.\n${document.getText()}`;
    writeFileSync(document.fileName, edited);
    await commands.executeCommand('ropgen.openSample');
    assert.equal(readFileSync(document.fileName, 'utf8'), edited);
  });

  it('reads headers in the encoding that the document is reopened with', async () => {
    // One character of Shift-JIS, whose second byte is a backslash.
    const comment = Buffer.from('// \x95\\\n', 'latin1');
    const uri = inWorkspace('legacy.c');
    writeFileSync(inWorkspace('legacy.h').fsPath, Buffer.concat([comment, Buffer.from('#define ONE 1\n')]));
    writeFileSync(uri.fsPath, '#include "legacy.h"\nint one(void) {\n  int first_one = ONE;\n  return first_one;\n}\n');
    await window.showTextDocument(uri);
    const offersRenaming = async () => {
      const actions = await commands.executeCommand(
        'vscode.executeCodeActionProvider',
        uri,
        new Range(2, 7, 2, 7),
        'refactor',
        9,
      );
      return actions.some(({ title, edit }) => edit && /camel|firstOne/.test(title));
    };
    assert.equal(await offersRenaming(), false);
    await workspace.openTextDocument(uri, { encoding: 'shiftjis' });
    await eventually(async () => assert.ok(await offersRenaming()));
  });

  it("follows a chosen author's habits, after a restart too", async () => {
    const { document } = await open('try-it/who-wrote-this.cpp');
    await workspace.getConfiguration('ropgen').update('targetAuthor', 'printf-globalist');
    await hintAbout(document, 'increment');
    await commands.executeCommand('ropgen.restart');
    await statusShows(/qualified-modernist/);
    await hintAbout(document, 'increment');
  });
});
