/** The messages between the language server and the model server: JSON-RPC over the child process's pipe. */
import { NotificationType, RequestType } from 'vscode-jsonrpc';
import type { Source } from '../core/source';
import type { Style } from '../core/style/style';
import type { Edit } from '../core/syntax/edits';
import type { Prediction } from '../core/verdicts';
import type { Checked, Findings } from './explaining/check';
import type { Evidence } from './explaining/evidence';
import type { FunctionPrediction } from './explaining/functions';
import type { TrainingSummary } from './training/train';

export type { Checked, Evidence, Findings, FunctionPrediction, Prediction, TrainingSummary };

/** A source as plain data: its headers are read again on the other side. */
export interface PortableSource extends Omit<Source, 'headers'> {
  includeFolders: string[];
}

export type Restyling =
  | { kind: 'fix'; attribute: number; target?: Style }
  | { kind: 'imitate'; model: string; author: string }
  | { kind: 'hide'; model?: string; author?: string };

export interface RestyleResult {
  edits: Edit[];
  refused: { attribute: string; line: number; reason: string }[];
  notes: string[];
  /** Present when the restyling had a model. */
  predictions?: { before: Prediction; after: Prediction };
}

/** Long work. Each job gets a process of its own, and ends when its request is cancelled. */
export interface Jobs {
  train: { params: { sources: string[]; out: string }; result: TrainingSummary };
  restyle: { params: { source: PortableSource; restyling: Restyling }; result: RestyleResult };
}

export type Job = { [Name in keyof Jobs]: { name: Name; params: Jobs[Name]['params'] } }[keyof Jobs];

export interface Progress {
  fraction: number;
  message?: string;
}

/** `model` is the path of a model file, which is read again whenever it has changed. */
export const PredictRequest = new RequestType<{ model: string; source: PortableSource }, Prediction, void>('predict');
export const AuthorsRequest = new RequestType<{ model: string }, readonly string[], void>('authors');
export const ProfileRequest = new RequestType<{ model: string; author: string }, Style, void>('profile');
export const JobRequest = new RequestType<{ id: number; job: Job }, unknown, void>('job');
export const JobProgress = new NotificationType<{ id: number } & Progress>('job/progress');
