/** The messages between the language server and the model server: JSON-RPC over the child process's pipe. */
import { NotificationType, RequestType } from 'vscode-jsonrpc';
import type { Source } from '../core/source.ts';
import type { Move } from '../core/style/draft.ts';
import type { Rules } from '../core/style/findings.ts';
import type { Giveaway } from '../core/style/giveaways.ts';
import type { Profile } from '../core/style/profile.ts';
import type { Style } from '../core/style/style.ts';
import type { Edit } from '../core/syntax/edits.ts';
import type { Range } from '../core/syntax/ranges.ts';
import type { Prediction } from '../core/verdicts.ts';
import { PACKAGES } from './backends/packages.ts';
import type { CompilerCheck } from '../files/verify/check-result.ts';
import type { Sources } from './corpus/corpus.ts';
import type { LeftOut } from './corpus/omissions.ts';
import type { Audited } from './evaluation/audit.ts';
import type { Checked, Findings, Unchecked } from './explaining/check.ts';
import type { Evidence } from './explaining/evidence.ts';
import type { FunctionPrediction } from './explaining/functions.ts';
import type { TrainingSummary } from './training/train.ts';
import type { TrainingOptions } from './training/train.ts';

export { PACKAGES };
export type { Evidence, Findings, FunctionPrediction, LeftOut, Prediction, TrainingSummary, Unchecked };

/** A source as plain data: its headers are read again on the other side. */
export interface PortableSource extends Omit<Source, 'headers' | 'build'> {
  includeFolders: string[];
  /** The document's, if it is not Unicode. Its headers are read in it too. */
  encoding?: string;
}

/** With a `model`, the result has predictions. The attributes in `except` are left alone. Only `verify` starts a compiler. */
export type Restyling = { model?: string; except?: number[]; verify?: boolean } & (
  | { kind: 'fix'; rules: Rules }
  | { kind: 'replay'; moves: Move[] }
  | { kind: 'imitate'; name: string; target: Style }
  | { kind: 'hide'; author?: string }
);

/** `node` is a Node to run the job in, other than the server's. */
type Training = Sources & Pick<TrainingOptions, 'settings' | 'backend'> & { node?: string };

export interface RestyleResult {
  edits: Edit[];
  /** How many places of each attribute were rewritten. */
  changes: { id: number; name: string; count: number }[];
  refused: { attribute: string; line: number; reason: string }[];
  notes: string[];
  /** Present when the restyling asked for it, and changed something. */
  compilerCheck?: CompilerCheck;
  /** Present when the restyling had a model. */
  predictions?: { before: Prediction; after: Prediction };
}

/** Long work. Each job gets a process of its own, and ends when its request is cancelled. */
export interface Jobs {
  train: { params: Training & { out: string }; result: TrainingSummary };
  audit: { params: Training; result: Audited[] };
  check: { params: { source: PortableSource; model: string; author?: string }; result: Checked };
  evidence: { params: { source: PortableSource; model: string }; result: Evidence | null };
  profile: { params: { path: string; includeFolders: string[] }; result: Profile };
  testBackend: {
    params: { backend: keyof typeof PACKAGES; node?: string };
    result: { device: string; isGpu: boolean };
  };
  restyle: { params: { source: PortableSource; restyling: Restyling }; result: RestyleResult };
}

export type Job = { [Name in keyof Jobs]: { name: Name; params: Jobs[Name]['params'] } }[keyof Jobs];

export interface Progress {
  fraction: number;
  message?: string;
}

/** `model` is the path of a model file, which is read again whenever it has changed. */
export const PredictRequest = new RequestType<{ model: string; source: PortableSource }, Prediction, void>('predict');
export const PartsRequest = new RequestType<
  { model: string; source: PortableSource; parts: Range[] },
  Prediction[],
  void
>('parts');
export const GiveawaysRequest = new RequestType<{ model: string; author: string }, Giveaway[], void>('giveaways');
export const AuthorsRequest = new RequestType<{ model: string }, readonly string[], void>('authors');
export const ProfileRequest = new RequestType<{ model: string; author: string }, Profile, void>('profile');
export const JobRequest = new RequestType<{ id: number; job: Job }, unknown, void>('job');
export const JobProgress = new NotificationType<{ id: number } & Progress>('job/progress');
