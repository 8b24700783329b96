import { cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';

const outdir = process.argv[2] ?? 'dist';

// Just reading TensorFlow.js takes longer than a prediction with the default model, so it has a bundle of its own.
const tensorsApart: Plugin = {
  name: 'tensors-apart',
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/tfjs\.ts$/ }, ({ kind }) =>
      kind === 'entry-point' ? undefined : { path: './tfjs.js', external: true },
    ),
};

await build({
  entryPoints: {
    cli: 'cli/main.ts',
    extension: 'extension/main.ts',
    'language-server': 'language-server/main.ts',
    'model-server': 'model-server/server.ts',
    'model-job': 'model-server/jobs/main.ts',
    thread: 'model-server/threads/main.ts',
    'backend-probe': 'model-server/backends/probe.ts',
    tfjs: 'model-server/backends/tfjs.ts',
  },
  outdir,
  plugins: [tensorsApart],
  bundle: true,
  platform: 'node',
  // The extension and its servers run in the editor's Node.
  target: 'node22',
  mainFields: ['module', 'main'],
  external: ['vscode'],
  // Bundled ES modules ask where they are, which CommonJS spells differently.
  define: { 'import.meta.url': 'bundleUrl', 'import.meta.dirname': '__dirname' },
  banner: { js: `'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;` },
  // Node reads a whole bundle before it starts. Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: 'warning',
});

// The bundles are CommonJS. VS Code tells that only from the name of an extension's entry point.
writeFileSync(`${outdir}/package.json`, '{ "type": "commonjs" }\n');
renameSync(`${outdir}/extension.js`, `${outdir}/extension.cjs`);

for (const name of ['tfjs-backend-wasm.wasm', 'tfjs-backend-wasm-simd.wasm'])
  cpSync(`node_modules/@tensorflow/tfjs-backend-wasm/dist/${name}`, `${outdir}/${name}`);

// A hint links to its attribute's page.
mkdirSync(`${outdir}/attributes`, { recursive: true });
for (const page of readFileSync('docs/attributes.md', 'utf8')
  .split(/^#(?=# \d)/m)
  .slice(1))
  writeFileSync(`${outdir}/attributes/${/[a-z][a-z-]*/.exec(page)?.[0]}.md`, page);
