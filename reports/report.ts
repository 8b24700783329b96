/** What a report says, apart from how it is drawn: in a terminal, on a page, or in the editor. All of it is plain text. */
import type { Source } from '../core/source.ts';
import type { Prediction } from '../core/verdicts.ts';
import type { Evidence, Findings, FunctionPrediction, Unchecked } from '../model-server/protocol.ts';

/** All that is known of one file, submission or commit. */
export interface Answer extends Partial<Prediction> {
  file: string;
  /** Who is said to have written it. */
  claimed?: string;
  /** In an audit: the place in the ranking, and the assignment. */
  rank?: number;
  group?: string;
  files?: string[];
  /** Why none of it could be read, or an audit could not test its claim. */
  leftOut?: string;
  evidence?: Evidence | null;
  functions?: FunctionPrediction[];
  robustness?: Findings | null;
  unchecked?: Unchecked;
}

export interface Bar {
  label: string;
  /** Its length, from 0 to 1. */
  share: number;
  figure: string;
  note?: string;
  action?: Action;
}

/** Only the editor has buttons. */
export interface Action {
  title: string;
  kind: 'rewrite' | 'flip' | 'line' | 'recheck';
  index: number;
}

export type Block =
  | { kind: 'text'; text: string; isWarning?: boolean; action?: Action }
  | { kind: 'bars'; title?: string; bars: Bar[] }
  | { kind: 'source'; source: Source; marks: readonly { line: number; lastLine: number }[] };

export interface Section {
  heading: string;
  blocks: Block[];
}

export function predictionIn(answer: Answer): Prediction | undefined {
  return answer.verdict && (answer as Prediction);
}
