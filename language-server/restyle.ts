/** The commands that restyle a whole document. */
import { ATTRIBUTES } from '../core/attributes/index.ts';
import { UserError } from '../core/errors.ts';
import { standInNotes, styleFor, whyNoStyleFor, type Profile } from '../core/style/profile.ts';
import { applyEdits } from '../core/syntax/edits.ts';
import { AuthorsRequest, PredictRequest, ProfileRequest, type Restyling } from '../model-server/protocol.ts';
import type { Snapshot } from './documents.ts';
import { FILE_CHANGED, type Commands, type Outcome, type Previewing } from './protocol.ts';
import { snapshotToRewrite, type CommandContext } from './services.ts';
import { modelOf } from './settings.ts';
import { nameOfTarget } from './targets.ts';
import { restyleMessage } from './wording.ts';

type Ending = Promise<Outcome | undefined>;

interface RestyleOptions {
  previewed?: Previewing;
  /** It never waits for a compiler. */
  isQuickFix?: boolean;
  notes?: string[];
}

function whyNoCompiler({ options }: CommandContext, { settings }: Snapshot): string | undefined {
  if (options.isUntrusted) return 'the workspace is not trusted';
  return settings.verify ? undefined : 'ropgen.verify is off';
}

/** One workspace edit is one undo step. It carries the version that it was computed for. */
async function restyle(
  context: CommandContext,
  snapshot: Snapshot,
  restyling: Restyling,
  { previewed, isQuickFix, notes = [] }: RestyleOptions = {},
): Ending {
  const reason = whyNoCompiler(context, snapshot);
  const verify = !isQuickFix && !reason;
  const result = await context.runJob('restyle', { source: snapshot.source, restyling: { ...restyling, verify } });
  if (!context.documents.isCurrent(snapshot)) return { level: 'warning', headline: FILE_CHANGED };
  if (reason && !isQuickFix && result.edits.length > 0) result.compilerCheck = { status: 'unchecked', reason };
  result.notes.push(...notes);
  const message = restyleMessage(restyling, result);
  const edit = snapshot.workspaceEdit(result.edits);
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
  context.documents.refresh(uri);
  const snapshot = await snapshotToRewrite(context, uri);
  const rules = await context.targets.rulesForFixing(snapshot);
  if ('reason' in rules) return { level: 'warning', headline: `Nothing was fixed. ${rules.reason}` };
  const others = attribute === undefined ? [] : ATTRIBUTES.flatMap(({ id }) => (id === attribute ? [] : id));
  const restyling: Restyling = { kind: 'fix', rules: { ...rules, off: [...(rules.off ?? []), ...others] } };
  const message = await restyle(context, snapshot, restyling, { isQuickFix: attribute !== undefined });
  // A quick fix that simply worked needs no notice.
  return message?.level === 'info' && !message.notes?.length ? undefined : message;
}

export async function replay(context: CommandContext, { uri, moves, stamp }: Commands['ropgen.server.replay']): Ending {
  const snapshot = await snapshotToRewrite(context, uri);
  if (stamp !== undefined && stamp !== snapshot.stamp)
    return { level: 'warning', headline: 'The file or the model has changed since the check, so nothing was applied.' };
  return restyle(context, snapshot, { kind: 'replay', moves, model: modelOf(snapshot.settings) });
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
  const snapshot = await snapshotToRewrite(context, argument.uri);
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
  return restyle(context, await snapshotToRewrite(context, argument.uri), restyling, {
    previewed: { ...argument, author, like },
    notes: standInNotes(profile, language, name),
  });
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
  const snapshot = await snapshotToRewrite(context, uri);
  const author =
    argument.author !== undefined
      ? argument.author
      : await whoIsTheUser(context, snapshot, 'hide without the model, unmeasured');
  if (author === undefined) return undefined;
  const measured = author === null ? {} : { model: modelOf(snapshot.settings), author };
  return restyle(
    context,
    await snapshotToRewrite(context, uri),
    { kind: 'hide', ...measured, except },
    { previewed: { ...argument, author } },
  );
}
