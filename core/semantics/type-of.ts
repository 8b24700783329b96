import { recursiveMemo } from '../memo.ts';
import type { Node } from '../syntax/node.ts';
import { elseOf, lastNameOf, receiverOf } from '../syntax/shapes.ts';
import { elementOfLibrary, typeOfLibraryCall, typeOfLibraryField, typeOfLibraryName } from './library-types.ts';
import { enclosingClass, isScope, ancestorsOf, memberOf } from './lookup.ts';
import { meaningOf } from './names.ts';
import { isStandardName } from './standard-library.ts';
import type { NamedSymbol } from './symbols.ts';
import { baseTypeOf, typeOfSpecifier, typeOfSymbol } from './type-of-declaration.ts';
import * as types from './types.ts';
import { library, number, UNKNOWN, type Type } from './types.ts';

const COMPARISON = /^([<>]=?|[=!]=|&&|\|\||and|or|not_eq)$/;

/** An expression's type, or `unknown` wherever it is not certain. */
export function typeOf(expression: Node | undefined): Type {
  return expression ? expressionType(expression) : UNKNOWN;
}

function truthType(node: Node): Type {
  return number(node.tree.language === 'c' ? 'int' : 'bool');
}

const expressionType = recursiveMemo<Node, Type>(UNKNOWN, (node) => {
  const { language } = node.tree;
  if (node.hasError) return UNKNOWN;
  switch (node.type) {
    case 'identifier':
    case 'type_identifier':
    case 'qualified_identifier':
      return nameType(node);
    case 'number_literal':
      return numberLiteralType(node.token, language === 'java');
    case 'char_literal':
      return number(
        !node.token.startsWith("'")
          ? 'integer'
          : language === 'c' || (language === 'cpp' && /^'[^\\].+'$/.test(node.token))
            ? 'int'
            : 'char',
      );
    case 'string_literal':
    case 'raw_string_literal':
    case 'concatenated_string':
      if (language === 'java') return library('String');
      return /^R?"/.test(node.spelling)
        ? { kind: 'array', of: { ...number('char'), isConst: language === 'cpp' } }
        : UNKNOWN;
    case 'true':
    case 'false':
    case 'instanceof_expression':
      return truthType(node);
    case 'this': {
      const body = enclosingClass(node);
      if (!body) return UNKNOWN;
      return language === 'java' ? { kind: 'class', body } : { kind: 'pointer', to: { kind: 'class', body } };
    }
    case 'parenthesized_expression':
      return typeOf(node.children[1]);
    case 'comma_expression':
      return typeOf(node.child('right'));
    case 'assignment_expression':
      return ifBuiltIn(typeOf(node.child('left')), node);
    case 'update_expression':
      return ifBuiltIn(typeOf(node.namedChildren[0]), node);
    case 'cast_expression':
    case 'compound_literal_expression':
      return baseTypeOf(node);
    case 'sizeof_expression':
    case 'alignof_expression':
    case 'offsetof_expression':
      return number('size_t');
    case 'unary_expression': {
      const operand = types.unboxed(typeOf(node.child('argument')));
      if (node.operator !== '!' && node.operator !== 'not') return types.promoted(operand);
      return language !== 'cpp' || types.isScalar(operand) ? truthType(node) : UNKNOWN;
    }
    case 'pointer_expression': {
      const operand = typeOf(node.child('argument'));
      if (node.operator === '&') return { kind: 'pointer', to: { ...operand, isReference: false } };
      return types.elementOf(operand) ?? (types.isLibrary(operand, 'iterator') ? elementOfLibrary(operand) : UNKNOWN);
    }
    case 'subscript_expression': {
      const container = typeOf(node.child('argument'));
      return types.elementOf(container) ?? elementOfLibrary(container);
    }
    case 'field_expression':
      return nameType(node);
    case 'binary_expression':
      return binaryType(node);
    case 'conditional_expression':
      return conditionalType(typeOf(node.child('consequence')), typeOf(elseOf(node)), node);
    case 'call_expression':
      return callType(node);
    case 'new_expression':
      return language === 'java'
        ? baseTypeOf(node)
        : { kind: 'pointer', to: node.child('declarator')?.childOfType('new_declarator') ? UNKNOWN : baseTypeOf(node) };
    case 'array_creation_expression':
      return node
        .childrenIn('dimensions')
        .flatMap((dimension) => dimension.children.filter((child) => child.type === '['))
        .reduce<Type>((of) => ({ kind: 'array', of }), baseTypeOf(node));
    default:
      return UNKNOWN;
  }
});

/** A C++ class of the user's may have its operators return anything. */
function ifBuiltIn(type: Type, node: Node): Type {
  return node.tree.language === 'cpp' && type.kind === 'class' ? UNKNOWN : type;
}

function nameType(node: Node): Type {
  const name = lastNameOf(node);
  if (!name) return UNKNOWN;
  const meaning = meaningOf(name);
  if (typeof meaning !== 'string') return typeOfSymbol(meaning);
  if (node.type === 'field_expression') return typeOfLibraryField(node, name.token);
  return meaning === 'outside' ? typeOfLibraryName(node, name.token) : UNKNOWN;
}

function numberLiteralType(literal: string, isJava: boolean): Type {
  const text = literal.toLowerCase().replace(/['_]/g, '');
  const isHex = text.startsWith('0x');
  // Imaginary numbers, and floating types beyond the standard three.
  if (/[ijqw]$/.test(text) || (!isHex && /(f\d+x?|d[dfl])$/.test(text))) return UNKNOWN;
  if (isHex ? text.includes('p') : /[.e]|[fd]$/.test(text)) {
    return number(text.endsWith('f') ? 'float' : text.endsWith('l') ? 'long double' : 'double');
  }
  const [, digits, suffix] = /^(0x[\da-f]+|0b[01]+|\d+)([ul]*)$/.exec(text) ?? [];
  if (!digits) return UNKNOWN;
  if (isJava) return number(suffix ? 'long' : 'int');
  const value = /^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits);
  const isUnsigned = suffix.includes('u');
  const size = ['', 'long', 'long long'][suffix.replace('u', '').length];
  const fits = value < 2 ** ((size === 'long long' ? 63 : 31) + Number(isUnsigned));
  return number(fits ? [isUnsigned ? 'unsigned' : '', size].join(' ').trim() || 'int' : 'integer');
}

function binaryType(node: Node): Type {
  const { operator, tree } = node;
  const [left, right] = [node.child('left'), node.child('right')].map((side) =>
    types.valueType(typeOf(side), tree.language),
  );
  if (COMPARISON.test(operator)) {
    const isBuiltIn = (side: Type): boolean =>
      types.isScalar(side) || side.kind === 'enum' || types.isLibrary(side, 'string', 'iterator');
    return tree.language !== 'cpp' || (isBuiltIn(left) && isBuiltIn(right)) ? truthType(node) : UNKNOWN;
  }
  if (operator === '<=>') return UNKNOWN;
  const text = [left, right].find((side) => types.isLibrary(side, 'String', 'string'));
  if (operator === '+' && text)
    return tree.language === 'java' || (left.kind !== 'class' && right.kind !== 'class') ? text : UNKNOWN;
  if (operator === '<<' || operator === '>>' || operator === '>>>') {
    if (left.kind === 'library' && left.name.endsWith('stream')) return left;
    return tree.language !== 'cpp' || types.isIntegral(right) ? types.promoted(types.unboxed(left)) : UNKNOWN;
  }
  const isPosition = (side: Type): boolean => side.kind === 'pointer' || types.isLibrary(side, 'iterator');
  if (isPosition(left) && isPosition(right)) return number('ptrdiff_t');
  if (isPosition(left) && types.isIntegral(right)) return left;
  if (isPosition(right) && types.isIntegral(left)) return right;
  if (tree.language === 'java' && types.isNumber(types.unboxed(left), 'bool')) return number('bool');
  return types.commonNumber(left, right);
}

function conditionalType(a: Type, b: Type, node: Node): Type {
  const { language } = node.tree;
  const [first, second] = [types.valueType(a, language), types.valueType(b, language)];
  if (types.areSameType(first, second) && !(language === 'c' && first.kind === 'number')) return first;
  // In Java `c ? 'a' : 0` is a char, by a rule that looks at the constant's value.
  if (language === 'java' && [first, second].some((arm) => types.isNarrow(types.unboxed(arm)))) return UNKNOWN;
  return types.commonNumber(first, second);
}

/** Whether overloads that we cannot see may compete with the user's own function for a call. */
export function hasUnseenOverloads({ name, scope }: NamedSymbol): boolean {
  const { language } = scope.node.tree;
  if (language === 'c') return false;
  if (scope.kind !== 'class') return isStandardName(name, language);
  return (
    language === 'java' &&
    ancestorsOf(scope).some((base) => (isScope(base) ? memberOf(base, name, 'method') : isStandardName(name, language)))
  );
}

function callType(call: Node): Type {
  const callee = call.child('function');
  if (callee?.type === 'primitive_type') return typeOfSpecifier(callee);
  const name = lastNameOf(call);
  const meaning = name && meaningOf(name);
  if (name && meaning && typeof meaning === 'string') {
    const isCast = /^(static|const|reinterpret|dynamic)_cast$/.test(name.token);
    const [target] = (isCast && name.next?.namedChildren) || [];
    if (target) return typeOfSpecifier(target);
    return meaning === 'outside' || receiverOf(call) ? typeOfLibraryCall(call, name.token) : UNKNOWN;
  }
  const symbol = typeof meaning === 'object' ? meaning : undefined;
  if (symbol?.kind === 'type') return typeOfSymbol(symbol);
  if (symbol?.kind === 'function' && hasUnseenOverloads(symbol)) return UNKNOWN;
  const type = symbol ? typeOfSymbol(symbol) : typeOf(callee);
  const target = type.kind === 'pointer' ? type.to : type;
  return target.kind === 'function' ? target.returns : UNKNOWN;
}
