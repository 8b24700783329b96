import { C_AND_CPP } from '../languages.ts';
import { need } from '../refusal.ts';
import { isBuiltSince, showsC99 } from '../semantics/dialect.ts';
import { mainFunctions } from '../semantics/linkage.ts';
import { programOf } from '../semantics/program.ts';
import { typeOfSpecifier } from '../semantics/type-of-declaration.ts';
import { isNumber } from '../semantics/types.ts';
import type { Node } from '../syntax/node.ts';
import { at } from '../syntax/ranges.ts';
import { statementsIn } from '../syntax/shapes.ts';
import { appendToBody, removeStatement } from '../syntax/statements.ts';
import type { Attribute, Rewrite, Site } from './attribute.ts';

const RETURN_ZERO = /^return (\( )?(0|EXIT_SUCCESS)( \))? ;$/;

function returnsInt(main: Node): boolean {
  const specifier = main.child('type');
  if (!specifier) return true;
  const type = typeOfSpecifier(specifier);
  return isNumber(type, 'int', 'int32_t');
}

/** Only the first call of `main` is sure to give 0 when it reaches the closing brace. */
function toImplicit(main: Node, statement: Node): Rewrite {
  const program = programOf(main);
  const isWaived = program.source.unsafe && isBuiltSince(program, 1999) === undefined;
  const isCurrent = showsC99(program) || isWaived;
  need(program.language === 'cpp' || isCurrent, 'the file may be C89, where `main` must return its status');
  need(!program.preprocessed.macros.has('main'), '`main` may be a macro');
  need(!program.preprocessed.includes.some(({ name }) => /\bSDL(\d*|_main)\.h$/.test(name)), '`main` may be a macro');
  const isCalled = program.tree.named('main').some(({ field }) => field !== 'declarator');
  need(program.language === 'cpp' || !isCalled, 'the program calls `main`');
  return { edits: [removeStatement(statement)] };
}

function siteIn(main: Node): Site[] {
  const body = main.child('body');
  if (body?.type !== 'block' || !returnsInt(main)) return [];
  const last = statementsIn(body).findLast(({ spelling }) => spelling !== ';');
  if (last?.type === 'return_statement') {
    const isSite = RETURN_ZERO.test(last.spelling) && last.startsOutsideMacros;
    return isSite
      ? [{ start: last.start, end: last.end, value: 'explicit', rewrite: () => toImplicit(main, last) }]
      : [];
  }
  if (last?.type === 'labeled_statement' && last.children.at(-1)?.type === 'return_statement') return [];
  return [{ ...at(body.end - 1), value: 'implicit', rewrite: () => ({ edits: [appendToBody(body, ['return 0;'])] }) }];
}

export const returnZero: Attribute = {
  id: 14,
  name: 'return-zero',
  languages: C_AND_CPP,
  values: ['explicit', 'implicit'],
  sites: (program) => mainFunctions(program).flatMap(siteIn),
};
