import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

await build({
  entryPoints: {
    cli: 'cli/main.ts',
    extension: 'extension/main.ts',
    'language-server': 'language-server/main.ts',
    'model-server': 'model-server/server.ts',
    'model-job': 'model-server/jobs/main.ts',
    'profile-worker': 'model-server/training/profile-worker.ts',
  },
  outdir: process.argv[2] ?? 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // These load addons or WebAssembly from their own folders; everything else is bundled.
  external: ['vscode', ...Object.keys(dependencies)],
  // Bundled ES modules ask where they are, which CommonJS spells differently.
  define: { 'import.meta.url': 'bundleUrl' },
  banner: { js: `'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;` },
  logLevel: 'warning',
});
