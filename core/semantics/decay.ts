import { functionDeclaratorOf } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { argumentsOf, lastNameOf, withParentheses } from '../syntax/shapes.ts';
import { meaningOf, symbolOf } from './names.ts';
import { isStandardName } from './standard-library.ts';
import { isLocal, type NamedSymbol } from './symbols.ts';
import { typeOf } from './type-of.ts';
import { isLibrary } from './types.ts';
import { unseenMacroAround, unseenMacroAt } from './unseen-macros.ts';

/** Library functions that can take an array as an array. */
const SEES_ARRAYS =
  /^(c?r?(begin|end)|s?size|data|empty|swap|c?ref|tie|move|forward\w*|to_array|span|addressof|as_const|extent|\w+_s)$/;

function takesPointer(call: Node, argument: Node): boolean {
  const name = lastNameOf(call);
  const callee = name && meaningOf(name);
  if (!name || callee === 'doubt' || unseenMacroAt(name)) return false;
  if (call.tree.language === 'c') return !/typeof/.test(name.token);
  if (typeof callee !== 'object')
    return isStandardName(name.token, 'cpp') && !SEES_ARRAYS.test(name.token) && !call.spelling.includes('ranges');
  const position = argumentsOf(call).indexOf(argument);
  return (
    callee.kind === 'function' &&
    callee.declarations.every(({ declarator }) => {
      const parameter = functionDeclaratorOf(declarator)?.child('parameters')?.namedChildren[position];
      return !parameter?.spelling.includes('&');
    })
  );
}

/** Whether an array, where it is used, stands for no more than a pointer to its first element. */
export function decaysAt(use: Node): boolean {
  const whole = withParentheses(use);
  const { parent, field } = whole;
  const lambda = use.enclosing('lambda_expression');
  if (!parent || (lambda && lambda.child('captures')?.spelling !== '[ & ]' && isLocal(symbolOf(use) as NamedSymbol)))
    return false;
  if (unseenMacroAround(use)) return false;
  switch (parent.type) {
    case 'subscript_expression':
    case 'field_expression':
      return field === 'argument';
    case 'pointer_expression':
      return parent.operator === '*';
    case 'binary_expression':
      return (
        /^([-+<>]|[<>=!]=)$/.test(parent.operator) || (parent.operator === '<<' && isLibrary(typeOf(parent), 'ostream'))
      );
    case 'cast_expression':
      return !typeOf(parent).isReference;
    case 'assignment_expression':
      return field === 'right' && (typeOf(parent).kind === 'pointer' || isLibrary(typeOf(parent), 'string'));
    case 'init_declarator':
      return field === 'value' && !/&|decltype/.test(parent.parent?.spelling ?? '');
    case 'argument_list':
      return parent.parent?.type === 'call_expression' && takesPointer(parent.parent, whole);
    default:
      return false;
  }
}
