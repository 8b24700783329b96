import { definitionText, ownMacros } from '../semantics/macros/own-macros.ts';
import type { Program } from '../semantics/program.ts';
import { adoptMacros } from './definitions/adopt-macros.ts';
import { definitionAttribute, type Definition } from './definitions/definition-attribute.ts';
import { expandMacro, lossInExpanding } from './definitions/expand-macro.ts';

function definitionsOf(program: Program): Definition[] {
  // An empty macro is a switch or an include guard, not a way to write something.
  return ownMacros(program)
    .filter(({ body }) => body.length > 0)
    .map((macro) => {
      const { start, end } = macro.directive;
      return {
        start,
        end,
        name: macro.name,
        text: definitionText(macro),
        loss: () => lossInExpanding(program, macro),
        dissolve: (isGoing) => expandMacro(program, macro, isGoing),
      };
    });
}

export const macros = definitionAttribute({ id: 12, name: 'macros', definitionsOf, adopt: adoptMacros });
