// From a fresh clone to the product at work: in the terminal first, then in VS Code.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { build, install, node } from './steps.mjs';

const SAMPLE = 'media/sample';
const FILE = `${SAMPLE}/try-it/who-wrote-this.cpp`;
const MODEL = '.cache/sample.ropgen';
const VSIX = 'ropgen.vsix';

function announce(text) {
  console.log(`\n== ${text}`);
}

function ropgen(args, options) {
  console.log(`$ npx ropgen ${args.join(' ')}`);
  node(['dist/cli.js', ...args], options);
}

/** On Windows `code` is a batch file, which only a shell can start. No argument here needs quoting. */
function code(args, stdio = 'inherit') {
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
ropgen(['hide', FILE, '--model', MODEL, '--author', 'qualified-modernist', '--diff'], { allowedExitCodes: [0, 1] });

announce('Packaging the extension');
node(['scripts/package.mjs', VSIX]);

if (code(['--version'], 'ignore') && code(['--install-extension', VSIX, '--force'])) {
  announce('Opening the sample in VS Code. Click "RoPGen: train a model" in the status bar, and choose "authors"');
  code([SAMPLE, FILE]);
} else {
  announce('To use it in VS Code');
  console.log(`Run "Extensions: Install from VSIX…" from the command palette, and choose ${VSIX}.`);
  console.log(`Then open the folder ${SAMPLE}, and follow its README.md.`);
}
