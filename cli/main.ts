#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { messageOf } from '../core/errors';
import { version } from '../package.json';
import { warn } from './output';
import { addPredict } from './predict';
import { addTrain } from './train';

const program = new Command('ropgen')
  .description('Says who probably wrote C, C++ or Java code, and restyles it safely.')
  .version(version)
  .showSuggestionAfterError(false)
  .configureOutput({ outputError: (message) => warn(message.replace(/^error: /, '').trim()) })
  .exitOverride();

addTrain(program);
addPredict(program);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 2));

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) warn(messageOf(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});
