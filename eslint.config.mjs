import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const SOURCE = ['core', 'files', 'reports', 'cli', 'model-server', 'language-server', 'extension', 'bench', 'scripts'];

/** Imports point one way: a layer may leave its own folder only for what `allowed` matches. */
function layer(folder, allowed, packages = []) {
  const others = SOURCE.filter((name) => name !== folder).join('|');
  const exception = allowed.length ? `(?!${allowed.join('|')})` : '';
  const patterns = [
    { regex: `^(\\.\\./)+${exception}(${others})/`, message: `${folder} may not import this layer.` },
    ...packages.map((regex) => ({ regex, message: `${folder} may not import this package.` })),
  ];
  return { files: [`${folder}/**/*.ts`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', '.cache', '.vscode-test'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  {
    files: SOURCE.map((folder) => `${folder}/**/*.ts`),
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layer('core', [], ['^(node:)?(fs|child_process)', '^vscode', '^@tensorflow']),
  // The parser reads its own grammars.
  { files: ['core/syntax/engines.ts'], rules: { 'no-restricted-imports': 'off' } },
  layer('files', ['core/'], ['^vscode']),
  layer('model-server', ['core/', 'files/'], ['^vscode$', '^vscode-language']),
  layer('reports', ['core/', 'model-server/protocol\\.ts$'], ['^(node:)?(fs|child_process)', '^vscode']),
  layer('language-server', ['core/', 'files/', 'reports/', 'model-server/protocol\\.ts$'], ['^vscode$']),
  layer('extension', ['language-server/protocol\\.ts$']),
  layer('cli', ['core/', 'files/', 'reports/', 'model-server/', 'language-server/server\\.ts$'], ['^vscode$']),
);
