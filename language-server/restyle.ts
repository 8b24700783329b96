/** The commands that restyle a whole document. */
import { ATTRIBUTES } from '../core/attributes/index.ts';
import { UserError } from '../core/errors.ts';
import { styleFor, whyNoStyleFor, type Profile } from '../core/style/profile.ts';
import { applyEdits } from '../core/syntax/edits.ts';
import { AuthorsRequest, PredictRequest, ProfileRequest, type Restyling } from '../model-server/protocol.ts';
import type { Snapshot } from './documents.ts';
import { FILE_CHANGED, type Commands, type Outcome, type Previewing } from './protocol.ts';
import { snapshotOf, type CommandContext } from './services.ts';
import { modelOf } from './settings.ts';
import { nameOfTarget } from './targets.ts';
import { restyleMessage } from './wording.ts';

type Ending = Promise<Outcome | undefined>;

/** One workspace edit is one undo step. It carries the version that it was computed for. */
async function restyle(context: CommandContext, uri: string, restyling: Restyling, previewed?: Previewing): Ending {
  const snapshot = await snapshotOf(context, uri);
  const result = await context.runJob('restyle', { source: snapshot.source, restyling });
  if (!context.documents.isCurrent(snapshot)) return { level: 'warning', headline: FILE_CHANGED };
  const [message, edit] = [restyleMessage(restyling, result), snapshot.workspaceEdit(result.edits)];
  if (previewed?.preview) {
    const text = applyEdits(snapshot.source.text, result.edits);
    return {
      ...message,
      preview: { version: snapshot.version, text, edit, changes: result.changes, again: previewed },
    };
  }
  if (result.edits.length > 0 && !(await context.connection.workspace.applyEdit({ label: 'Restyle', edit })).applied)
    return { level: 'warning', headline: 'Nothing was applied: the file has changed or is read-only.' };
  return message;
}

export async function fixAll(context: CommandContext, { uri, attribute }: Commands['ropgen.server.fixAll']): Ending {
  const rules = await context.targets.settledRulesFor(await snapshotOf(context, uri));
  if (!rules) return undefined;
  const others = attribute === undefined ? [] : ATTRIBUTES.flatMap(({ id }) => (id === attribute ? [] : id));
  const message = await restyle(context, uri, {
    kind: 'fix',
    rules: { ...rules, off: [...(rules.off ?? []), ...others] },
  });
  // A quick fix that simply worked needs no notice.
  return message?.level === 'info' && !message.notes?.length ? undefined : message;
}

export async function replay(context: CommandContext, { uri, moves }: Commands['ropgen.server.replay']): Ending {
  return restyle(context, uri, { kind: 'replay', moves, model: modelOf((await snapshotOf(context, uri)).settings) });
}

async function chooseExample(
  { models, dialogs }: CommandContext,
  { settings }: Snapshot,
): Promise<{ author?: string; like?: string } | undefined> {
  const model = modelOf(settings);
  const authors = model ? await models.ask(AuthorsRequest, { model }) : [];
  const examples = [...(settings.like ? [{ like: settings.like }] : []), ...authors.map((author) => ({ author }))];
  if (examples.length === 0)
    throw new UserError(
      'There is no author to imitate yet. Train a model first, or choose a folder or profile as the style for hints.',
    );
  const choices = examples.map((example) =>
    'author' in example
      ? { label: example.author }
      : { label: nameOfTarget(example) as string, description: example.like },
  );
  const chosen = await dialogs.choose({ prompt: 'Whose style should this file take?', choices });
  return chosen === undefined ? undefined : examples[chosen];
}

export async function imitate(context: CommandContext, argument: Commands['ropgen.server.imitate']): Ending {
  const snapshot = await snapshotOf(context, argument.uri);
  const example = (argument.author ?? argument.like) === undefined ? await chooseExample(context, snapshot) : argument;
  if (!example) return undefined;
  const { author, like } = example;
  const [model, { language, includeFolders }] = [modelOf(snapshot.settings), snapshot.source];
  async function profileOfExample(): Promise<Profile> {
    if (like !== undefined) return context.runJob('profile', { path: like, includeFolders });
    if (!model || author === undefined) throw new UserError('There is no author to imitate yet. Train a model first.');
    return context.models.ask(ProfileRequest, { model, author });
  }
  const name = nameOfTarget({ targetAuthor: author, like }) as string;
  const profile = await profileOfExample();
  const reason = whyNoStyleFor(profile, language, name);
  if (reason) throw new UserError(reason);
  const restyling: Restyling = {
    kind: 'imitate',
    model,
    name,
    target: styleFor(profile, language),
    except: argument.except,
  };
  return restyle(context, argument.uri, restyling, { ...argument, author, like });
}

/** The user among the model's authors, null if they are none of them, or undefined if they would not say. */
export async function whoIsTheUser(
  context: CommandContext,
  { settings, source }: Snapshot,
  ifNone: string,
): Promise<string | null | undefined> {
  const model = modelOf(settings);
  if (!model) return null;
  const authors = await context.models.ask(AuthorsRequest, { model });
  if (authors.includes(settings.me.normalize())) return settings.me;
  const { verdict, candidates } = await context.models.ask(PredictRequest, { model, source });
  if (verdict === 'attributed') return candidates[0].author;
  const choices = [...authors.map((label) => ({ label })), { label: 'None of these', description: ifNone }];
  const chosen = await context.dialogs.choose({ prompt: "The model isn't sure who wrote this. Who are you?", choices });
  return chosen === undefined ? undefined : (authors.at(chosen) ?? null);
}

export async function hide(context: CommandContext, argument: Commands['ropgen.server.hide']): Ending {
  const { uri, except } = argument;
  const snapshot = await snapshotOf(context, uri);
  const author =
    argument.author !== undefined
      ? argument.author
      : await whoIsTheUser(context, snapshot, 'hide without the model, unmeasured');
  if (author === undefined) return undefined;
  const measured = author === null ? {} : { model: modelOf(snapshot.settings), author };
  return restyle(context, uri, { kind: 'hide', ...measured, except }, { ...argument, author });
}
