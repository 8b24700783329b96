import { UserError } from '../errors';
import type { Language } from '../languages';
import { naming } from './01-naming';
import { temporaryNames } from './02-temporary-names';
import { localNames } from './03-local-names';
import { elementAccess } from './05-element-access';
import { declarators } from './08-declarators';
import { increment } from './10-increment';
import { returnZero } from './14-return-zero';
import { stdioSync } from './16-stdio-sync';
import { redirection } from './17-redirection';
import { loops } from './20-loops';
import { compoundIf } from './22-compound-if';
import { layout } from './24-layout';
import { comments } from './25-comments';
import type { Attribute } from './attribute';

/**
 * The order in which imitation rewrites: first what frees sites for others, last what only dresses the result.
 * The attributes of one stage share a parse, so none of their rewrites may depend on text that another changes.
 */
export const STAGES: readonly (readonly Attribute[])[] = [
  [compoundIf],
  [loops],
  [redirection],
  [stdioSync, returnZero],
  [declarators],
  [elementAccess],
  [increment],
  [temporaryNames, localNames],
  [naming],
  // 12 again, 15, 13,
  [comments],
  [layout],
];

export const ATTRIBUTES: readonly Attribute[] = [...new Set(STAGES.flat())].sort((a, b) => a.id - b.id);

export function attributesOf(language: Language): Attribute[] {
  return ATTRIBUTES.filter(({ languages }) => languages.includes(language));
}

/** By its id or its name. */
export function attributeFor(key: number | string): Attribute {
  const attribute = ATTRIBUTES.find(({ id, name }) => id === Number(key) || name === String(key).toLowerCase());
  if (!attribute) throw new UserError(`there is no attribute "${key}": \`ropgen attributes\` lists them`);
  return attribute;
}
