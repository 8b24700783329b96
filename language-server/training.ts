/** The commands that need no document. */
import { messageOf, UserError } from '../core/errors.ts';
import { profileText } from '../files/profile.ts';
import { needWritable, saveText } from '../files/save.ts';
import { trainingLines } from '../reports/training.ts';
import type { Commands, Message } from './protocol.ts';
import type { CommandContext } from './services.ts';

export function needTrustForGit(
  { options }: CommandContext,
  { repositories = [] }: Commands['ropgen.server.audit'],
): void {
  if (options.isUntrusted && repositories.length > 0)
    throw new UserError('Reading history runs git, which needs a trusted workspace.');
}

export async function train(context: CommandContext, argument: Commands['ropgen.server.train']): Promise<Message> {
  needTrustForGit(context, argument);
  try {
    const summary = await context.runJob('train', argument);
    const [headline, ...notes] = trainingLines(summary);
    return { level: 'info', headline, notes: [...notes, ...summary.warnings], details: summary.skipped };
  } catch (error) {
    if (!/at least two authors|in a folder per author/.test(messageOf(error))) throw error;
    return { level: 'error', headline: messageOf(error), lacksOthers: true };
  }
}

export async function saveProfile(
  { runJob }: CommandContext,
  { path, out }: Commands['ropgen.server.saveProfile'],
): Promise<Message> {
  needWritable(out, [path]);
  saveText(out, { text: profileText(await runJob('profile', { path, includeFolders: [] })), encoding: 'utf8' });
  return {
    level: 'info',
    headline: `Saved the style as ${out}.`,
    notes: ['It holds the names, macros and constants of that code, but no string and no uncommon number.'],
  };
}

export async function testBackend(
  { runJob }: CommandContext,
  argument: Commands['ropgen.server.testBackend'],
): Promise<Message> {
  const { device, isGpu } = await runJob('testBackend', argument);
  const notes = [
    isGpu ? "The papers' networks can train on it. The default network always trains on the CPU." : 'It found no GPU.',
  ];
  return { level: isGpu ? 'info' : 'warning', headline: `The ${argument.backend} backend works, on ${device}.`, notes };
}
