/** The commands that restyle a whole document. */
import { UserError } from '../core/errors';
import { AuthorsRequest, PredictRequest, ProfileRequest, type Restyling } from '../model-server/protocol';
import { TOO_LARGE, type Snapshot } from './documents';
import { FILE_CHANGED, type Commands, type Message } from './protocol';
import type { CommandContext } from './services';
import { modelOf } from './settings';
import { restyleMessage } from './wording';

type Outcome = Promise<Message | undefined>;

async function snapshotOf({ documents }: CommandContext, uri: string): Promise<Snapshot> {
  const snapshot = await documents.snapshot(uri);
  if (!snapshot) throw new UserError('Open a C, C++ or Java file first.');
  if (snapshot.isTooLarge) throw new UserError(TOO_LARGE);
  return snapshot;
}

/** One workspace edit is one undo step. It carries the version that it was computed for. */
async function restyle(context: CommandContext, uri: string, restyling: Restyling): Outcome {
  const snapshot = await snapshotOf(context, uri);
  const result = await context.runJob('restyle', { source: snapshot.source, restyling });
  if (!context.documents.isCurrent(snapshot)) return { level: 'warning', headline: FILE_CHANGED };
  if (result.edits.length > 0) {
    const edit = snapshot.workspaceEdit(result.edits);
    const { applied } = await context.connection.workspace.applyEdit({ label: 'Restyle', edit });
    if (!applied) return { level: 'warning', headline: 'Nothing was applied: the file has changed or is read-only.' };
  }
  return restyleMessage(restyling, result);
}

export async function fixAll(context: CommandContext, { uri, attribute }: Commands['ropgen.server.fixAll']): Outcome {
  const { settings } = await snapshotOf(context, uri);
  const { model, targetAuthor: author } = settings;
  const target = author ? await context.models.ask(ProfileRequest, { model, author }) : undefined;
  const message = await restyle(context, uri, { kind: 'fix', attribute, target });
  // A quick fix that simply worked needs no notice.
  return message?.level === 'info' && !message.notes?.length ? undefined : message;
}

export async function imitate(context: CommandContext, { uri, author }: Commands['ropgen.server.imitate']): Outcome {
  const model = modelOf((await snapshotOf(context, uri)).settings);
  if (!model) throw new UserError('There is no author to imitate yet. Train a model first.');
  if (author === undefined) {
    const authors = await context.models.ask(AuthorsRequest, { model });
    const choices = authors.map((label) => ({ label }));
    const chosen = await context.dialogs.choose({ prompt: 'Whose style should this file take?', choices });
    if (chosen === undefined) return undefined;
    author = authors[chosen];
  }
  return restyle(context, uri, { kind: 'imitate', model, author });
}

export async function hide(context: CommandContext, { uri, author }: Commands['ropgen.server.hide']): Outcome {
  const { settings, source } = await snapshotOf(context, uri);
  const model = modelOf(settings);
  if (model && author === undefined) {
    const { verdict, candidates } = await context.models.ask(PredictRequest, { model, source });
    if (verdict === 'attributed') return hide(context, { uri, author: candidates[0].author });
    const authors = await context.models.ask(AuthorsRequest, { model });
    const stranger = { label: 'None of these', description: 'hide without the model, unmeasured' };
    const choices = [...authors.map((label) => ({ label })), stranger];
    const chosen = await context.dialogs.choose({
      prompt: "The model isn't sure who wrote this. Who are you?",
      choices,
    });
    if (chosen === undefined) return undefined;
    author = authors.at(chosen);
  }
  return restyle(context, uri, model && author !== undefined ? { kind: 'hide', model, author } : { kind: 'hide' });
}
