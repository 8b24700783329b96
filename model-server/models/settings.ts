import * as z from 'zod/mini';
import { UserError } from '../../core/errors';

const ARCHITECTURES = ['stylonet'] as const;
const HARDENINGS = ['none'] as const;

const between = (least: number, most: number, kind = z.number()): z.ZodMiniNumber =>
  kind.check(z.gte(least), z.lte(most));

const SETTINGS = z.strictObject({
  arch: z.enum(ARCHITECTURES),
  harden: z.enum(HARDENINGS),
  epochs: between(1, 1000, z.int()),
  learningRate: between(0.001, 1000),
  /** How far the true author's score must lead before a file stops teaching. */
  margin: between(0, 1000),
  /** The share of a file's features that each step leaves out. */
  dropout: between(0, 0.99),
  /** The rarest features are left out until the weights number no more than this. */
  maxWeights: between(1000, 2e8, z.int()),
  /** How much source, of all authors together, their profiles are measured on. */
  profileCharacters: between(0, 1e9, z.int()),
});

export type Settings = z.infer<typeof SETTINGS>;

const DEFAULTS: Settings = {
  arch: 'stylonet',
  harden: 'none',
  epochs: 6,
  learningRate: 4.5,
  margin: 20,
  dropout: 0.5,
  maxWeights: 2e7,
  profileCharacters: 6e5,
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
  const { data, error } = SETTINGS.safeParse({ ...DEFAULTS, ...changes });
  if (data) return data;
  throw new UserError(`the setting ${String(error.issues[0].path[0])} must be ${expectation(error.issues[0])}`);
}
