#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { messageOf } from '../core/errors.ts';
import manifest from '../package.json' with { type: 'json' };
import { warn } from './output.ts';

const program = new Command('ropgen')
  .description('Says who probably wrote C, C++ or Java code, and restyles it safely.')
  .version(manifest.version)
  .showSuggestionAfterError(false)
  .configureOutput({ outputError: (message) => warn(message.replace(/^error: /, '').trim()) })
  .exitOverride();

// Only the command that was asked for is loaded, so that a prediction does not wait for the rewrites' tables.
const COMMANDS = new Map<string, () => Promise<void>>([
  ['train', async () => (await import('./train.ts')).addTrain(program)],
  ['predict', async () => (await import('./predict.ts')).addPredict(program)],
  ['audit', async () => (await import('./audit.ts')).addAudit(program)],
  ['check', async () => (await import('./check.ts')).addCheck(program)],
  ['attributes', async () => (await import('./attributes.ts')).addAttributes(program)],
  ['style', async () => (await import('./style.ts')).addStyle(program)],
  ['profile', async () => (await import('./profile.ts')).addProfile(program)],
  ['lint', async () => (await import('./lint.ts')).addLint(program)],
  ['rewrite', async () => (await import('./rewrite.ts')).addRewrite(program)],
  ['imitate', async () => (await import('./imitate.ts')).addImitate(program)],
  ['hide', async () => (await import('./hide.ts')).addHide(program)],
  ['evaluate', async () => (await import('./evaluate.ts')).addEvaluate(program)],
  ['lsp', async () => (await import('./lsp.ts')).addLsp(program)],
]);

async function main(): Promise<void> {
  const asked = COMMANDS.get(process.argv[2]);
  for (const add of asked ? [asked] : COMMANDS.values()) await add();
  await program.parseAsync();
}

// A reader such as `head` may close the pipe early. Files must still be written, and the exit status be true.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(2);
  });

main().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) warn(messageOf(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});
