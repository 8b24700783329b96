/** Whether a call certainly runs the program's own function, where overloads that are not in view may compete. */
import { declaredBy, parametersOf, type Declared } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { argumentsOf } from '../syntax/shapes.ts';
import { knownUsesOf, symbolOf } from './names.ts';
import { callOf } from './standard/usage.ts';
import type { NamedSymbol } from './symbols.ts';
import { typeOf } from './type-of.ts';
import { typeOfDeclared } from './type-of-declaration.ts';
import { areSameType, valueType } from './types.ts';

/** The type as written, if the declarator adds nothing to it but a reference. */
function writtenTypeOf({ declaration, declarator, name }: Declared): string | undefined {
  const marks = declarator.tree.lexemes.slice(declarator.first, name.first).filter(({ text }) => text === '*');
  const isPlain = declarator.find('array_declarator', 'function_declarator', 'dimensions').length === 0;
  const type = declaration.child('type');
  return isPlain && type ? type.spelling + '*'.repeat(marks.length) : undefined;
}

function fitsExactly(argument: Node, parameter: Declared): boolean {
  const { language } = argument.tree;
  if (areSameType(valueType(typeOf(argument), language), typeOfDeclared(parameter))) return true;
  // Of a type from a library that is not in view, only the spelling is known.
  const variable = symbolOf(argument)?.declarations[0];
  const written = writtenTypeOf(parameter);
  return variable !== undefined && written !== undefined && written === writtenTypeOf(variable);
}

function isExactCall(use: Node, { declarations }: NamedSymbol): boolean {
  const call = use.parent?.type === 'call_expression' && use.field === 'name' ? use.parent : callOf(use);
  if (!call) return false;
  const values = argumentsOf(call);
  return declarations.some(({ declaration }) => {
    const parameters = parametersOf(declaration).flatMap(declaredBy);
    const isPlain = declaration.parent?.type !== 'template_declaration' && parameters.length === values.length;
    return isPlain && parameters.every((parameter, index) => fitsExactly(values[index], parameter));
  });
}

/** Whether each use is a call whose arguments have the very types of the parameters, which no other overload can beat. */
export function isAlwaysCalledExactly(symbol: NamedSymbol): boolean {
  const declared = new Set(symbol.declarations.map(({ name }) => name));
  return knownUsesOf(symbol).every((use) => declared.has(use) || isExactCall(use, symbol));
}
