import { ownMacros } from '../semantics/macros/own-macros';
import type { Program } from '../semantics/program';
import { adoptMacros } from './definitions/adopt-macros';
import { definitionAttribute, type Definition } from './definitions/definition-attribute';
import { expandMacro } from './definitions/expand-macro';

function definitionsOf(program: Program): Definition[] {
  // An empty macro is a switch or an include guard, not a way to write something.
  return ownMacros(program)
    .filter(({ body }) => body.length > 0)
    .map((macro) => {
      const { start, end, operands } = macro.directive;
      const spaced = operands.map(
        (token, index) => (index > 0 && token.start > operands[index - 1].end ? ' ' : '') + token.text,
      );
      return {
        start,
        end,
        name: macro.name,
        text: spaced.join(''),
        dissolve: (isGoing) => expandMacro(program, macro, isGoing),
      };
    });
}

export const macros = definitionAttribute({ id: 12, name: 'macros', definitionsOf, adopt: adoptMacros });
