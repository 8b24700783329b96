// The entry point that VS Code calls in its extension host.
/* eslint-disable @typescript-eslint/no-require-imports -- the extension host loads tests as CommonJS */
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Mocha } = require('mocha');
const { workspace } = require('vscode');

/** Leaves each test's outcome beside the workspace as it comes, for the process that started the editor. */
exports.run = async () => {
  const outcomes = [];
  const record = ({ title }, error) => {
    outcomes.push({ title, error: error?.stack });
    writeFileSync(join(workspace.workspaceFolders[0].uri.fsPath, '../outcomes.json'), JSON.stringify(outcomes));
  };
  const mocha = new Mocha({ timeout: 180_000 }).addFile(join(__dirname, 'extension.suite.cjs'));
  await new Promise((done) => mocha.run(done).on('pass', record).on('fail', record));
};
