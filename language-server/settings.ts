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
import type { Dialogs } from './dialogs.ts';
import { SAMPLE_MODEL, type InitializationOptions } from './protocol.ts';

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
});

/** The user's settings, over the team's configuration file. Paths are absolute. */
export interface Settings extends z.infer<typeof SECTION>, Pick<Configuration, 'like' | 'off' | 'pinned'> {
  /** The files whose change makes these out of date. */
  watched: string[];
  isDefaultModel: boolean;
  /** A file beside the document includes it. */
  isIncluded: boolean;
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

/** Settings are per document, since each folder of a workspace may have its own. */
export class SettingsReader {
  private readonly known = new Map<string, Promise<Settings>>();
  /** From a client that sends its settings instead of answering for them. */
  private pushed: unknown;
  private complaint = '';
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
    const { defaultModel = '', sample, isUntrusted }: InitializationOptions = this.client.initializationOptions ?? {};
    const path = pathOf(uri);
    const isSample = sample && path?.startsWith(sample + sep);
    const settings = { ...this.parse(section ?? {}), ...(isSample && { model: join(sample, SAMPLE_MODEL) }) };
    const { off, pinned, ...paths } = this.configurationOf(path);
    const { like: teamsLike, include } = isUntrusted ? NO_CONFIGURATION : paths;
    const model = settings.model ? resolve(root, settings.model) : defaultModel;
    const like = settings.targetStyle ? resolve(root, settings.targetStyle) : teamsLike;
    return {
      ...settings,
      model,
      isDefaultModel: !settings.model,
      includeFolders: [...settings.includeFolders.map((folder) => resolve(root, folder)), ...include],
      isIncluded: path !== undefined && includedBy([{ path }]).size > 0,
      like,
      pinned,
      off: [...off, ...settings.disabledAttributes.map((name) => attributeFor(name).id)],
      watched: [model, like, path && configurationPathFor(path)].flatMap((file) => file || []),
    };
  }

  private configurationOf(path: string | undefined): Configuration {
    try {
      return path ? configurationFor(path) : NO_CONFIGURATION;
    } catch (error) {
      this.complain(`${messageOf(error)}. RoPGen is not using it.`);
      return NO_CONFIGURATION;
    }
  }

  private complain(headline: string): void {
    if (headline !== this.complaint) this.dialogs.tell({ level: 'warning', headline });
    this.complaint = headline;
  }

  private parse(section: unknown): z.infer<typeof SECTION> {
    const parsed = SECTION.safeParse(section);
    if (parsed.success) return parsed.data;
    const name = ['ropgen', ...parsed.error.issues[0].path.slice(0, 1)].join('.');
    this.complain(`The setting ${name} has a wrong value, so RoPGen is using its default settings.`);
    return SECTION.parse({});
  }
}
