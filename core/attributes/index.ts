import { UserError } from '../errors';
import type { Language } from '../languages';
import { naming } from './01-naming';
import { temporaryNames } from './02-temporary-names';
import { localNames } from './03-local-names';
import { globalConstants } from './04-global-constants';
import { elementAccess } from './05-element-access';
import { definitionPlace } from './06-definition-place';
import { initializationPlace } from './07-initialization-place';
import { declarators } from './08-declarators';
import { assignment } from './09-assignment';
import { increment } from './10-increment';
import { typeAliases } from './11-type-aliases';
import { macros } from './12-macros';
import { includes } from './13-includes';
import { returnZero } from './14-return-zero';
import { namespaceStd } from './15-namespace-std';
import { stdioSync } from './16-stdio-sync';
import { redirection } from './17-redirection';
import { ioLibrary } from './18-io-library';
import { allocation } from './19-allocation';
import { loops } from './20-loops';
import { conditionals } from './21-conditionals';
import { compoundIf } from './22-compound-if';
import { functionShape } from './23-function-shape';
import { layout } from './24-layout';
import { comments } from './25-comments';
import { leftovers } from './26-leftovers';
import type { Attribute } from './attribute';

/**
 * The order in which imitation rewrites: first what frees sites for others, last what only dresses the result.
 * The attributes of one stage share a parse, so none of their rewrites may depend on text that another changes.
 */
export const STAGES: readonly (readonly Attribute[])[] = [
  [macros],
  [leftovers, typeAliases, globalConstants, comments, stdioSync],
  [functionShape],
  [conditionals],
  [compoundIf],
  [loops],
  [allocation, redirection],
  [assignment],
  [initializationPlace],
  [definitionPlace, ioLibrary],
  [stdioSync, returnZero, declarators, elementAccess, increment, includes],
  [temporaryNames, localNames, typeAliases, globalConstants],
  [naming],
  [namespaceStd],
  [macros],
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
