/** What RoPGen adds to LSP. The extension knows nothing else of the language server. */
import { NotificationType, RequestType } from 'vscode-jsonrpc';
import type { Prediction } from '../model-server/protocol';

export interface InitializationOptions {
  /** The model to use, and to train into, while the `ropgen.model` setting is empty. */
  defaultModel?: string;
  /** The client handles `ropgen/message` and `ropgen/choose`. Others get LSP's plainer messages. */
  dialogs?: boolean;
}

/** The arguments of `workspace/executeCommand`, by command. Each takes one object. */
export interface Commands {
  'ropgen.server.train': { sources: string[]; out: string };
  /** Without `author`, the user is asked. */
  'ropgen.server.imitate': { uri: string; author?: string };
  /** `author` is the user. Without it they are asked, unless the verdict is `attributed`. */
  'ropgen.server.hide': { uri: string; author?: string };
  /** Applies the quick fix of every hint about one attribute. */
  'ropgen.server.fixAll': { uri: string; attribute: number };
}

export type Command = keyof Commands;

export const PROGRESS_TITLES: Record<Command, string> = {
  'ropgen.server.train': 'Training a model',
  'ropgen.server.imitate': 'Imitating an author',
  'ropgen.server.hide': 'Hiding your style',
  'ropgen.server.fixAll': 'Fixing',
};

export const FILE_CHANGED = 'The file changed meanwhile, so nothing was applied. Try again.';

/** Something to tell the user, in plain text. A command's result is the message that it ended with. */
export interface Message {
  level: 'info' | 'warning' | 'error';
  headline: string;
  /** Shown with the headline. */
  notes?: string[];
  /** Shown on request. */
  details?: string[];
}

/** What is known of a document's author. `label` fits a status bar, and `explanation` gives its caveats and the other candidates. */
export type Authorship = { label: string; explanation: string } & (
  { state: 'predicted'; prediction: Prediction } | { state: 'no-model' | 'too-large' | 'failed' }
);

export type DocumentAuthorship = Authorship & { uri: string; version: number };

export interface Question {
  prompt: string;
  choices: { label: string; description?: string }[];
}

/** Pushed when a document, the settings or the model have changed. */
export const AuthorshipNotification = new NotificationType<DocumentAuthorship>('ropgen/authorship');
export const PredictRequest = new RequestType<{ uri: string }, DocumentAuthorship | null, void>('ropgen/predict');
export const AuthorsRequest = new RequestType<{ uri: string }, readonly string[], void>('ropgen/authors');
export const MessageNotification = new NotificationType<Message>('ropgen/message');
/** Answered with the index of the choice, or null. */
export const ChooseRequest = new RequestType<Question, number | null, void>('ropgen/choose');
