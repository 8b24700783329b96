// From a fresh clone to the product at work: in the terminal first, then in VS Code.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, install, node } from './steps.ts';

const SAMPLE = 'media/sample';
const FILE = `${SAMPLE}/try-it/mixed-habits.cpp`;
const MODEL = '.cache/sample.ropgen';
const WORKSPACE = '.cache/sample.code-workspace';
const VSIX = 'ropgen.vsix';

function announce(text: string): void {
  console.log(`\n== ${text}`);
}

function ropgen(args: string[], allowedExitCodes?: number[]): void {
  console.log(`$ npx ropgen ${args.join(' ')}`);
  node(['dist/cli.js', ...args], allowedExitCodes);
}

/** On Windows `code` is a batch file, which only a shell can start. No argument here needs quoting. */
function code(args: string[], stdio: 'inherit' | 'ignore' = 'inherit'): boolean {
  return spawnSync(['code', ...args].join(' '), { stdio, shell: true }).status === 0;
}

announce('Installing and building');
install();
build();

announce('Training on the sample, whose seven authors are model-written sets of habits');
mkdirSync('.cache', { recursive: true });
ropgen(['train', `${SAMPLE}/authors`, '--out', MODEL]);

announce('Who wrote these files, which the model has not seen?');
ropgen(['predict', `${SAMPLE}/try-it`, '--model', MODEL, '--top', '3']);

announce('Hiding the author of one. The file itself is left as it is');
// Exit 1 says that the author still shows, which the command has explained.
ropgen(['hide', FILE, '--model', MODEL, '--author', 'macro-sprinter', '--diff'], [0, 1]);

announce('Packaging the extension');
node(['scripts/package.ts', VSIX]);

const workspace = { folders: [{ path: resolve(SAMPLE) }], settings: { 'ropgen.model': resolve(MODEL) } };
writeFileSync(WORKSPACE, JSON.stringify(workspace, null, 2));

if (code(['--version'], 'ignore') && code(['--install-extension', VSIX, '--force'])) {
  announce('Opening the sample in VS Code. Once you trust the workspace, the status bar names the likely author');
  code([WORKSPACE, FILE]);
} else {
  announce('To use it in VS Code');
  console.log(`Run "Extensions: Install from VSIX…" from the command palette, and choose ${VSIX}.`);
  console.log(`Then run "File: Open Workspace from File…", choose ${WORKSPACE}, and follow the README.md there.`);
}
