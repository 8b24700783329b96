import { existsSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Connection, InitializeParams } from 'vscode-languageserver/node';
import * as z from 'zod/mini';
import { attributeFor, ATTRIBUTES } from '../core/attributes/index.ts';
import { messageOf, UserError } from '../core/errors.ts';
import {
  configurationFor,
  configurationPathFor,
  NO_CONFIGURATION,
  type Configuration,
} from '../files/configuration.ts';
import { includedBy } from '../files/includers.ts';
import { isEncoding } from '../files/text.ts';
import type { Dialogs } from './dialogs.ts';
import { SAMPLE_MODEL, storedModelOf, type InitializationOptions } from './protocol.ts';

/** The `ropgen` section of the editor's settings, as package.json documents it. */
const SECTION = z.object({
  model: z._default(z.string(), ''),
  targetAuthor: z._default(z.string(), ''),
  targetStyle: z._default(z.string(), ''),
  me: z._default(z.string(), ''),
  codeLenses: z._default(z.boolean(), false),
  disabledAttributes: z._default(z.array(z.enum(ATTRIBUTES.map(({ name }) => name))), []),
  hints: z._default(z.boolean(), true),
  includeFolders: z._default(z.array(z.string()), []),
  wholeProgram: z._default(z.boolean(), false),
  verify: z._default(z.boolean(), true),
  /** Of files that are not Unicode. The extension fills it in for each document. */
  encoding: z.optional(z.string().check(z.refine((name) => isEncoding(name)))),
});

type Section = z.infer<typeof SECTION>;

/** A configuration that can't be read may have excluded any file. */
const ALL_OFF: Configuration = { ...NO_CONFIGURATION, off: ATTRIBUTES.map(({ id }) => id) };
const UNTRUSTED_STYLE = "The team's style can't be read in an untrusted workspace.";

/** The user's settings, over the team's configuration file. Paths are absolute. */
export interface Settings extends Section, Pick<Configuration, 'like' | 'off' | 'pinned'> {
  /** The files whose change makes these out of date. */
  watched: string[];
  isDefaultModel: boolean;
  /** A file beside the document includes it. */
  isIncluded: boolean;
  /** Why these may not be the rules that were asked for. While it is set, no whole file is fixed by them. */
  problem?: string;
}

export function pathOf(uri: string): string | undefined {
  return uri.startsWith('file:') ? fileURLToPath(uri) : undefined;
}

/** The default model is simply not there until one is trained. A missing one that the user named is an error. */
export function modelOf({ model, isDefaultModel }: Settings): string | undefined {
  return isDefaultModel && !existsSync(model) ? undefined : model;
}

export function neededModel(settings: Settings): string {
  const model = modelOf(settings);
  if (!model) throw new UserError('There is no model yet. Train one first.');
  return model;
}

/** A setting with a wrong value takes its default, and the others keep theirs. */
function parseSection(given: unknown): { section: Section; problem?: string } {
  const { data, error } = SECTION.safeParse(given);
  if (data) return { section: data };
  const wrong = error.issues.map(({ path }) => path[0]);
  const others = Object.entries(given as object).filter(([name]) => !wrong.includes(name));
  const name = wrong[0] === undefined ? 'ropgen' : `ropgen.${String(wrong[0])}`;
  return { section: SECTION.parse(Object.fromEntries(others)), problem: `The setting ${name} has a wrong value.` };
}

function readConfiguration(path: string | undefined): { configuration: Configuration; problem?: string } {
  try {
    return { configuration: path ? configurationFor(path) : NO_CONFIGURATION };
  } catch (error) {
    return { configuration: ALL_OFF, problem: `${messageOf(error)}.` };
  }
}

/** Settings are per document, since each folder of a workspace may have its own. */
export class SettingsReader {
  private readonly known = new Map<string, Promise<Settings>>();
  /** From a client that sends its settings instead of answering for them. */
  private pushed: unknown;
  /** What the user was last told is wrong with each folder's settings and each configuration file. */
  private readonly problems = new Map<string | undefined, string | undefined>();
  private readonly connection: Connection;
  private readonly client: InitializeParams;
  private readonly dialogs: Dialogs;

  constructor(connection: Connection, client: InitializeParams, dialogs: Dialogs) {
    this.connection = connection;
    this.client = client;
    this.dialogs = dialogs;
  }

  of(uri: string): Promise<Settings> {
    const settings = this.known.get(uri) ?? this.read(uri);
    this.known.set(uri, settings);
    return settings;
  }

  forget(uri: string): void {
    this.known.delete(uri);
  }

  /** After the settings have changed, or a file that they were read from. */
  change(pushed: unknown = this.pushed): void {
    this.pushed = pushed;
    this.known.clear();
  }

  private async read(uri: string): Promise<Settings> {
    const { workspace } = this.connection;
    const can = this.client.capabilities.workspace;
    const [section, folders] = await Promise.all([
      can?.configuration ? workspace.getConfiguration({ scopeUri: uri, section: 'ropgen' }) : this.pushed,
      can?.workspaceFolders ? workspace.getWorkspaceFolders() : this.client.workspaceFolders,
    ]).catch(() => []);
    const roots = (folders ?? []).map((folder) => folder.uri);
    const around = roots.filter((root) => uri.startsWith(root.replace(/\/?$/, '/'))).sort();
    const root = pathOf(around.at(-1) ?? roots[0] ?? this.client.rootUri ?? '') ?? '';
    const options: InitializationOptions = this.client.initializationOptions ?? {};
    const { sample, isUntrusted } = options;
    const path = pathOf(uri);

    const user = parseSection(section ?? {});
    this.report(root, user.problem, 'Until it is put right, RoPGen fixes nothing on save.');
    const team = readConfiguration(path);
    const configurationPath = path && configurationPathFor(path);
    this.report(configurationPath, team.problem, 'Until it is put right, its files get no hints or fixes.');

    const isSample = sample && path?.startsWith(sample + sep);
    const settings = { ...user.section, ...(isSample && { model: join(sample, SAMPLE_MODEL) }) };
    const { off, pinned, ...paths } = team.configuration;
    const { like: teamsLike, include } = isUntrusted ? NO_CONFIGURATION : paths;
    // A folder that has no model of its own goes by the workspace's.
    const models = settings.model
      ? [resolve(root, settings.model)]
      : [storedModelOf(options, root), options.defaultModel ?? ''];
    const like = settings.targetStyle ? resolve(root, settings.targetStyle) : teamsLike;
    const lacksTeamsStyle = paths.like && !like && !settings.targetAuthor;
    return {
      ...settings,
      model: models.find((model) => existsSync(model)) ?? models[0],
      isDefaultModel: !settings.model,
      includeFolders: [...settings.includeFolders.map((folder) => resolve(root, folder)), ...include],
      isIncluded: path !== undefined && includedBy([{ path }]).size > 0,
      like,
      pinned,
      off: [...off, ...settings.disabledAttributes.map((name) => attributeFor(name).id)],
      watched: [...models, like, configurationPath].flatMap((file) => file || []),
      problem: team.problem ?? user.problem ?? (lacksTeamsStyle ? UNTRUSTED_STYLE : undefined),
    };
  }

  /** Once for as long as the problem lasts, however many documents it affects. */
  private report(place: string | undefined, problem: string | undefined, consequence: string): void {
    const isNew = problem && problem !== this.problems.get(place);
    if (isNew) this.dialogs.tell({ level: 'warning', headline: `${problem} ${consequence}` });
    this.problems.set(place, problem);
  }
}
