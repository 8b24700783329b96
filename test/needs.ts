import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { describe, it } from 'vitest';

export const SHARED = resolve(import.meta.dirname, '../../shared');

export function hasCommand(command, flag = '--version') {
  return spawnSync(command, [flag]).status === 0;
}

export const hasAddon = () => spawnSync(process.execPath, ['-e', 'require("tree-sitter")']).status === 0;

export const hasCompilers = () => ['gcc', 'g++', 'javac'].every((command) => hasCommand(command));

/** A suite that needs something from outside. Without it the suite says that it was skipped, and fails under CI. */
export function describeWith(needed, isPresent, title, suite) {
  if (isPresent) return describe(title, suite);
  return describe(title, () => {
    it(`needs ${needed}`, (context) => {
      if (process.env.CI === 'true') throw new Error(`${needed} is missing, and CI may not skip tests`);
      console.warn(`Skipped "${title}": ${needed} is missing.`);
      context.skip();
    });
  });
}
