/** What RoPGen adds to LSP. The extension knows nothing else of the language server. */
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { NotificationType, RequestType } from 'vscode-jsonrpc';
import type { Range, WorkspaceEdit } from 'vscode-languageserver';
import type { Move } from '../core/style/draft.ts';
import type { Jobs, Prediction, RestyleResult } from '../model-server/protocol.ts';
import type { Action } from '../reports/report.ts';

export { SOURCE_EXTENSIONS } from '../core/languages.ts';
export { PACKAGES } from '../model-server/protocol.ts';

export interface InitializationOptions {
  /** The model to use, and to train into, while the `ropgen.model` setting is empty. */
  defaultModel?: string;
  /** Where each folder of a workspace of several keeps a model of its own, which outranks `defaultModel`. */
  folderModels?: string;
  /** A folder whose files go by the `SAMPLE_MODEL` in it, whatever the settings say. */
  sample?: string;
  /** The client handles `ropgen/message` and `ropgen/choose`, and shows pages. Others get LSP's plainer messages. */
  dialogs?: boolean;
  /** No git or compiler is run, and no path in the workspace's configuration file is followed. */
  isUntrusted?: boolean;
}

export const SAMPLE_MODEL = 'sample.ropgen';

/** Where the model that is trained for a workspace folder goes. */
export function storedModelOf({ defaultModel = '', folderModels }: InitializationOptions, folder?: string): string {
  return folderModels && folder ? join(folderModels, `${hash('sha256', folder).slice(0, 16)}.ropgen`) : defaultModel;
}

export interface Previewing {
  uri: string;
  /** Without it, and without `like`, the user is asked. For a hide it is the user, or null to use no model. */
  author?: string | null;
  /** To imitate: a file, a folder or a profile. */
  like?: string;
  /** The attributes to leave alone. */
  except?: number[];
  /** Nothing is applied, and the outcome has a `preview`. */
  preview?: boolean;
}

/** The arguments of `workspace/executeCommand`, by command. Each takes one object. */
export interface Commands {
  'ropgen.server.train': Jobs['train']['params'];
  'ropgen.server.audit': Jobs['audit']['params'];
  /** Of the range, or else of the whole document. */
  'ropgen.server.predict': { uri: string; range?: Range };
  'ropgen.server.check': { uri: string; author?: string };
  'ropgen.server.imitate': Previewing & { author?: string };
  'ropgen.server.hide': Previewing;
  /** Applies the quick fix of every hint, or of those about one attribute. */
  'ropgen.server.fixAll': { uri: string; attribute?: number };
  /** Applies a check's suggestion, unless the document's `stamp` is no longer the one given. */
  'ropgen.server.replay': { uri: string; moves: Move[]; stamp?: string };
  'ropgen.server.saveProfile': { path: string; out: string };
  'ropgen.server.testBackend': Jobs['testBackend']['params'];
}

export type Command = keyof Commands;

export const PROGRESS_TITLES: Record<Command, string> = {
  'ropgen.server.train': 'Training a model',
  'ropgen.server.audit': 'Auditing',
  'ropgen.server.predict': 'Attributing',
  'ropgen.server.check': 'Checking robustness',
  'ropgen.server.imitate': 'Imitating a style',
  'ropgen.server.hide': 'Hiding your style',
  'ropgen.server.fixAll': 'Fixing',
  'ropgen.server.replay': 'Rewriting',
  'ropgen.server.saveProfile': 'Measuring a style',
  'ropgen.server.testBackend': 'Testing the GPU',
};

export const FILE_CHANGED = 'The file changed meanwhile, so nothing was applied. Try again.';

/** Something to tell the user, in plain text. */
export interface Message {
  level: 'info' | 'warning' | 'error';
  headline: string;
  /** Shown with the headline. */
  notes?: string[];
  /** Shown on request. */
  details?: string[];
  /** There was only one person's code to learn from. */
  lacksOthers?: boolean;
}

export interface Preview {
  version: number;
  text: string;
  edit: WorkspaceEdit;
  changes: RestyleResult['changes'];
  /** The command's argument, with the user's answers filled in. */
  again: Previewing;
}

/** A page's buttons post this. */
export interface Click {
  kind: Action['kind'];
  index: number;
}

/** A command's result. One with a preview, or with a page for a client that has `dialogs`, is the client's to tell. */
export interface Outcome extends Message {
  preview?: Preview;
  /** HTML, with its own content security policy. */
  page?: string;
  suggestions?: Suggestions;
}

/** What a check's buttons do. Their figures hold only while the document has this `stamp`. */
export interface Suggestions {
  author?: string;
  moves: Record<'rewrite' | 'flip', Move[][]>;
  stamp: string;
  /** The page for any other stamp. Its one button checks again. */
  outdatedPage: string;
}

/** What is known of a document's author. `label` fits a status bar, and `explanation` gives its caveats and the other candidates. */
export type Authorship = { label: string; explanation: string } & (
  { state: 'predicted'; prediction: Prediction } | { state: 'no-model' | 'too-large' | 'failed' }
);

/** `stamp` changes with the text, the model and the settings that rewrites depend on. */
export type DocumentAuthorship = Authorship & { uri: string; version: number; stamp: string };

export interface Explanation {
  version: number;
  page: string;
  /** The evidence, counted from 1. */
  lines: { line: number; lastLine: number }[];
}

export interface Habits {
  /** Absent where it is the file's own habits. */
  target?: string;
  /** The commonest value comes first, of the file's and of those that the target has. */
  attributes: {
    id: number;
    name: string;
    values: { value: string; count: number; ranges: Range[] }[];
    wanted: string[];
  }[];
}

export interface Question {
  prompt: string;
  choices: { label: string; description?: string }[];
}

/** Pushed when a document, the settings or the model have changed. */
export const AuthorshipNotification = new NotificationType<DocumentAuthorship>('ropgen/authorship');
export const PredictRequest = new RequestType<{ uri: string }, DocumentAuthorship | null, void>('ropgen/predict');
export const ExplainRequest = new RequestType<{ uri: string; withEvidence: boolean }, Explanation | null, void>(
  'ropgen/explain',
);
export const HabitsRequest = new RequestType<{ uri: string }, Habits | null, void>('ropgen/habits');
export const AuthorsRequest = new RequestType<{ uri: string }, readonly string[], void>('ropgen/authors');
export const MessageNotification = new NotificationType<Message>('ropgen/message');
/** Answered with the index of the choice, or null. */
export const ChooseRequest = new RequestType<Question, number | null, void>('ropgen/choose');
