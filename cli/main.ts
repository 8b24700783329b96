#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { messageOf } from '../core/errors';
import { version } from '../package.json';
import { warn } from './output';

const program = new Command('ropgen')
  .description('Says who probably wrote C, C++ or Java code, and restyles it safely.')
  .version(version)
  .showSuggestionAfterError(false)
  .configureOutput({ outputError: (message) => warn(message.replace(/^error: /, '').trim()) })
  .exitOverride();

// Only the command that was asked for is loaded, so that a prediction does not wait for the rewrites' tables.
const COMMANDS = new Map<string, () => Promise<void>>([
  ['train', async () => (await import('./train')).addTrain(program)],
  ['predict', async () => (await import('./predict')).addPredict(program)],
  ['audit', async () => (await import('./audit')).addAudit(program)],
  ['check', async () => (await import('./check')).addCheck(program)],
  ['attributes', async () => (await import('./attributes')).addAttributes(program)],
  ['style', async () => (await import('./style')).addStyle(program)],
  ['profile', async () => (await import('./profile')).addProfile(program)],
  ['lint', async () => (await import('./lint')).addLint(program)],
  ['rewrite', async () => (await import('./rewrite')).addRewrite(program)],
  ['imitate', async () => (await import('./imitate')).addImitate(program)],
  ['hide', async () => (await import('./hide')).addHide(program)],
  ['evaluate', async () => (await import('./evaluate')).addEvaluate(program)],
  ['lsp', async () => (await import('./lsp')).addLsp(program)],
]);

async function main(): Promise<void> {
  const asked = COMMANDS.get(process.argv[2]);
  for (const add of asked ? [asked] : COMMANDS.values()) await add();
  await program.parseAsync();
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 2));

main().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) warn(messageOf(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});
