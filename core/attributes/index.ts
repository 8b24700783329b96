import { UserError } from '../errors.ts';
import type { Language } from '../languages.ts';
import { naming } from './01-naming.ts';
import { temporaryNames } from './02-temporary-names.ts';
import { localNames } from './03-local-names.ts';
import { globalConstants } from './04-global-constants.ts';
import { elementAccess } from './05-element-access.ts';
import { definitionPlace } from './06-definition-place.ts';
import { initializationPlace } from './07-initialization-place.ts';
import { declarators } from './08-declarators.ts';
import { assignment } from './09-assignment.ts';
import { increment } from './10-increment.ts';
import { typeAliases } from './11-type-aliases.ts';
import { macros } from './12-macros.ts';
import { includes } from './13-includes.ts';
import { returnZero } from './14-return-zero.ts';
import { namespaceStd } from './15-namespace-std.ts';
import { stdioSync } from './16-stdio-sync.ts';
import { redirection } from './17-redirection.ts';
import { ioLibrary } from './18-io-library.ts';
import { allocation } from './19-allocation.ts';
import { loops } from './20-loops.ts';
import { conditionals } from './21-conditionals.ts';
import { compoundIf } from './22-compound-if.ts';
import { functionShape } from './23-function-shape.ts';
import { layout } from './24-layout.ts';
import { comments } from './25-comments.ts';
import { leftovers } from './26-leftovers.ts';
import type { Attribute } from './attribute.ts';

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
