import type { Language } from '../../core/languages.ts';
import type { Source } from '../../core/source.ts';
import type { Profile } from '../../core/style/profile.ts';
import type { Fingerprints } from '../features/fingerprints.ts';
import type { Passages } from '../features/passages.ts';
import type { Features } from '../features/views.ts';
import type { Calibration } from './calibration.ts';
import type { Arrays } from './container.ts';

/** What an architecture has learnt. */
export interface Network {
  /** A score per author, on a scale that only the calibration knows. */
  scoresOf(features: Features, source: Source): Float64Array;
  /** All that a model file must hold to make this network again. */
  readonly arrays: Arrays;
}

export interface Model {
  /** How it was trained. Only `arch` matters afterwards, so a model may hold settings that this release lacks. */
  readonly settings: { readonly arch: string } & Readonly<Record<string, unknown>>;
  readonly authors: readonly string[];
  /** In the order of `authors`: the languages that each was seen to write. */
  readonly languages: readonly (readonly Language[])[];
  /** In the order of `authors`. */
  readonly profiles: readonly Profile[];
  /** Its file's format merged each author's languages, so the profiles of those who wrote several are incomplete. */
  readonly hasMergedProfiles?: boolean;
  readonly network: Network;
  readonly calibration: Calibration;
  readonly fingerprints: Fingerprints;
  /** The starter code that every author was given. */
  readonly template: Passages;
}
