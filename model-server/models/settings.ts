import * as z from 'zod/mini';
import { UserError } from '../../core/errors.ts';

export const ARCHITECTURES = ['stylonet', 'dl-cais', 'pbnn', 'transformer'] as const;
export const HARDENING_NAMES = ['ropgen', 'none', 'no-ci', 'no-ga', 'no-cp-ga', 'at-ae', 'at-com', 'pgd'] as const;
export const BACKENDS = ['auto', 'cpu', 'tensorflow', 'webgpu'] as const;

const between = (least: number, most: number, kind = z.number()): z.ZodMiniNumber =>
  kind.check(z.gte(least), z.lte(most));

const SETTINGS = z.strictObject({
  arch: z.enum(ARCHITECTURES),
  harden: z.enum(HARDENING_NAMES),
  epochs: between(1, 1000, z.int()),
  learningRate: between(1e-6, 1e9),
  /** The share of a file's features, or of a layer's nodes, that each step leaves out. */
  dropout: between(0, 0.99),
  /** How often, at most, training is rehearsed on a part of the files, to calibrate it. */
  rehearsals: between(0, 24, z.int()),
  /** How much source, of all authors together, their profiles are measured on. */
  profileCharacters: between(0, 1e9, z.int()),

  /** `full` makes the paper's whole sets of copies, whatever the next two say. */
  augment: z.enum(['sampled', 'full']),
  /** The most imitations that a file gets, and the most source that they come to. Perturbations get half of each. */
  copies: between(1, 1000, z.int()),
  copiedCharacters: between(0, 1e12, z.int()),
  /** How many adversarial sequences the perturbations replay. */
  sequences: between(0, 1000, z.int()),

  /** `stylonet`: how far the true author's score must lead before a file stops teaching. */
  margin: between(0, 1000),
  /** `stylonet`: the rarest features are left out until the weights number no more than this. */
  maxWeights: between(1000, 2e8, z.int()),
  /** `dl-cais` and `transformer`: how many features are selected. */
  features: between(10, 20_000, z.int()),
  /** `transformer`: whether names are split into their words. */
  splitting: z.enum(['fine', 'words']),
});

export type Settings = z.infer<typeof SETTINGS>;

const DEFAULTS: Settings = {
  arch: 'stylonet',
  harden: 'ropgen',
  epochs: 6,
  learningRate: 6,
  dropout: 0.5,
  rehearsals: 24,
  profileCharacters: 6e5,
  augment: 'sampled',
  copies: 2,
  copiedCharacters: 4e6,
  sequences: 4,
  margin: 30,
  maxWeights: 2e7,
  features: 800,
  splitting: 'fine',
};

/** Each rehearsal, and the plain network that sequences are found on, costs these another whole training. */
const SLOW = { rehearsals: 1, sequences: 0 };

const DEFAULTS_BY_ARCHITECTURE: Record<string, Partial<Settings>> = {
  'dl-cais': { ...SLOW, epochs: 150, learningRate: 1e-3, dropout: 0.6 },
  pbnn: { ...SLOW, epochs: 10, learningRate: 0.01, dropout: 0.2 },
  transformer: { ...SLOW, epochs: 80, learningRate: 1e-3, dropout: 0.5, features: 600 },
};

function expectation(issue: z.core.$ZodIssue): string {
  if (issue.code === 'too_small') return `at least ${issue.minimum}`;
  if (issue.code === 'too_big') return `at most ${issue.maximum}`;
  if (issue.code === 'invalid_value') return issue.values.join(' or ');
  return issue.code === 'invalid_type' && issue.expected === 'int' ? 'a whole number' : 'a number';
}

export function settingsWith(changes: Record<string, unknown> = {}): Settings {
  const unknown = Object.keys(changes).find((key) => !Object.hasOwn(DEFAULTS, key));
  if (unknown !== undefined) {
    throw new UserError(`there is no setting "${unknown}"; the settings are ${Object.keys(DEFAULTS).join(', ')}`);
  }
  const { data, error } = SETTINGS.safeParse({
    ...DEFAULTS,
    ...DEFAULTS_BY_ARCHITECTURE[String(changes.arch)],
    ...changes,
  });
  if (data) return data;
  throw new UserError(`the setting ${String(error.issues[0].path[0])} must be ${expectation(error.issues[0])}`);
}
