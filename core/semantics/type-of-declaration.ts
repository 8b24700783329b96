import type { Language } from '../languages.ts';
import { recursiveMemo } from '../memo.ts';
import { declaratorChain, declaredBy, hasModifier, type Declared } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { CONDITIONAL_ARMS, lastNameOf } from '../syntax/shapes.ts';
import { hasAttribute } from './declaration-attributes.ts';
import { isLibraryType } from './inheritance.ts';
import { elementOfRange } from './library-types.ts';
import { meaningOf } from './names.ts';
import { programOf } from './program.ts';
import type { NamedSymbol } from './symbols.ts';
import { typeOf } from './type-of.ts';
import { areSameType, library, number, UNKNOWN, valueType, type Type } from './types.ts';

const STANDARD_INTEGER =
  /^(s?size_t|ptrdiff_t|u?int(_fast|_least)?\d+_t|u?int(ptr|max)_t|__u?int128(_t)?|__int64|(w|)char\d*_t|(clock|time|off|pid)_t)$/;

/** One spelling for each built-in number: `long int unsigned` is `unsigned long`. */
function builtInType(spelling: string): Type {
  const parts = spelling.split(' ');
  const count = (word: string): number => parts.filter((part) => part === word).length;
  const [base = 'int', ...extra] = parts.filter((part) => !/^(signed|unsigned|short|long|const|volatile)$/.test(part));
  if (base === 'void') return { kind: 'void' };
  if (base === 'boolean' || base === '_Bool') return number('bool');
  if (extra.length > 0 || !(/^(int|char|bool|byte|float|double)$/.test(base) || STANDARD_INTEGER.test(base)))
    return UNKNOWN;
  const sign = count('unsigned') ? 'unsigned' : count('signed') && base === 'char' ? 'signed' : '';
  const size = count('short') ? 'short' : 'long '.repeat(count('long')).trim();
  return number([sign, size, base === 'int' ? '' : base].filter(Boolean).join(' ') || 'int');
}

/** The type that a type's name stands for, or a whole type as written in a cast or template argument. */
export const typeOfSpecifier = recursiveMemo<Node, Type>(UNKNOWN, (specifier): Type => {
  const body = specifier.child('body');
  switch (specifier.type) {
    case 'primitive_type':
      return builtInType(specifier.token);
    case 'sized_type_specifier':
      return builtInType(specifier.spelling);
    case 'type_descriptor':
      return withDeclarator(baseTypeOf(specifier), specifier.child('declarator'));
    case 'array_type':
      return withDimensions(typeOfSpecifier(specifier.children[0]), specifier.child('dimensions'));
    case 'decltype':
    case 'dependent_type':
      return UNKNOWN;
  }
  if (body && specifier.type === 'enum_specifier') return { kind: 'enum', declaration: specifier };
  const scope = body && programOf(body).scopes.opened.get(body);
  return scope ? { kind: 'class', body: scope } : namedType(specifier);
});

function namedType(specifier: Node): Type {
  const name = lastNameOf(specifier);
  const meaning = name && meaningOf(name);
  if (!name || !meaning || meaning === 'doubt') return UNKNOWN;
  if (meaning !== 'outside') return meaning.kind === 'type' ? typeOfSymbol(meaning) : UNKNOWN;
  if (STANDARD_INTEGER.test(name.token) || name.token === '_Bool') return builtInType(name.token);
  const qualifier = name.parent?.type === 'qualified_identifier' ? name.parent.child('scope') : undefined;
  const container = qualifier && name.field === 'name' ? typeOfSpecifier(qualifier) : UNKNOWN;
  if (container.kind === 'library' && qualifier?.token !== 'std') {
    if (name.token === 'size_type') return number('size_t');
    return /^(const_)?(reverse_)?iterator$/.test(name.token) ? library('iterator', container) : UNKNOWN;
  }
  if (!isLibraryType(specifier)) return UNKNOWN;
  if (/^atomic_/.test(name.token)) return { ...library(name.token), isVolatile: true };
  const list =
    specifier.childOfType('type_arguments') ?? (name.parent?.type === 'template_type' ? name.next : undefined);
  return library(name.token, ...(list?.namedChildren.map(typeOfSpecifier) ?? []));
}

function qualified(type: Type, holder: Node): Type {
  // The grammar keeps the qualifier of `unsigned const int` inside the type.
  const sized = holder.childOfType('sized_type_specifier');
  const has = (word: string): boolean => hasModifier(holder, word) || (sized !== undefined && hasModifier(sized, word));
  const isConst = has('const');
  const isVolatile = has('volatile') || has('_Atomic');
  return isConst || isVolatile
    ? { ...type, isConst: isConst || type.isConst, isVolatile: isVolatile || type.isVolatile }
    : type;
}

/** The type before the declarators, with its qualifiers. */
export function baseTypeOf(declaration: Node): Type {
  const specifier = declaration.child('type');
  return qualified(specifier ? typeOfSpecifier(specifier) : UNKNOWN, declaration);
}

function withDimensions(element: Type, dimensions: Node | undefined): Type {
  const brackets = dimensions?.children.filter((child) => child.type === '[') ?? [];
  return brackets.reduce<Type>((of) => ({ kind: 'array', of }), element);
}

function withDeclarator(base: Type, declarator: Node | undefined): Type {
  return declaratorChain(declarator).reduce<Type>((type, link) => {
    if (link.type.endsWith('pointer_declarator')) return qualified({ kind: 'pointer', to: type }, link);
    if (link.type.endsWith('array_declarator')) return { kind: 'array', of: type, size: link.child('size') };
    if (link.type.endsWith('reference_declarator')) return { ...type, isReference: true };
    if (link.type === 'structured_binding_declarator') return { ...UNKNOWN, isReference: true };
    const isFunction = link.type.endsWith('function_declarator') && !programOf(link).scopes.constructions.has(link);
    return isFunction ? { kind: 'function', returns: type } : type;
  }, base);
}

/** The names that stand for the initialiser's type. `val` is Lombok's `final var`. */
const DEDUCING_NAMES: Record<Language, RegExp> = {
  c: /^(__auto_type|auto)$/,
  cpp: /^__auto_type$/,
  java: /^(lombok \. (experimental \. )?)?va[rl]$/,
};

/** `auto` and `var` take their type from the initialiser. */
export function isDeduced(declaration: Node): boolean {
  const specifier = declaration.child('type');
  if (!specifier) return hasModifier(declaration, 'auto');
  if (specifier.type === 'placeholder_type_specifier') return true;
  return !specifier.child('body') && DEDUCING_NAMES[specifier.tree.language].test(specifier.spelling);
}

/** A Java variable that cannot be assigned again, and that is a constant if its initialiser is one. */
export function isFinal(declaration: Node): boolean {
  return hasModifier(declaration, 'final') || lastNameOf(declaration.child('type'))?.token === 'val';
}

const NOT_TEMPLATES = /^(w?string(_view)?|[io]?(f|string)stream|mt19937(_64)?|regex|thread|path|\w+_t|[A-Z_]+)$/;

/** Whether the type may be a class template whose arguments come from the initialiser: `std::pair p{1, 2}`. */
export function mayDeduceArguments({ declaration, declarator, name, initializer }: Declared): boolean {
  const type = declaration.tree.language === 'cpp' ? lastNameOf(declaration.child('type')) : undefined;
  if (!type || type.parent?.type === 'template_type' || /^(field_|(optional_)?parameter_)/.test(declaration.type))
    return false;
  const isConstructed = initializer !== undefined || programOf(name).scopes.constructions.has(declarator);
  if (!isConstructed || name.parent !== declarator) return false;
  const meaning = meaningOf(type);
  if (typeof meaning === 'string')
    return !NOT_TEMPLATES.test(type.token) && type.previous?.previous?.type !== 'template_type';
  return meaning.declarations.some(
    ({ declaration: { parent } }) => parent?.type === 'template_declaration' && !parent.holds(declaration),
  );
}

function deducedType({ declaration, declarator, initializer }: Declared): Type {
  const range = declaration.type === 'for_each_statement' && (declaration.child('right') ?? declaration.child('value'));
  const source = range ? elementOfRange(typeOf(range)) : typeOf(initializer);
  const { language } = declaration.tree;
  const shape = language === 'java' ? UNKNOWN : withDeclarator(UNKNOWN, declarator);
  const isPlain = shape.kind === 'unknown' && declarator.find('structured_binding_declarator').length === 0;
  if (!isPlain || declaration.child('type')?.childOfType('decltype')) return { ...shape, isReference: true };
  return qualified(shape.isReference ? { ...source, isReference: true } : valueType(source, language), declaration);
}

/** `constexpr` makes the variable itself `const`, and not what it points to. */
function asConstant(type: Type): Type {
  if (type.kind === 'array') return { ...type, of: asConstant(type.of), isConst: true };
  return type.kind === 'function' || type.isReference ? type : { ...type, isConst: true };
}

function typeInC(declared: Declared): Type {
  const { declaration, declarator } = declared;
  // `vector_size`, `mode` and `aligned` make another type of it.
  if (declaration.type === 'type_definition' && !declaration.child('type')?.child('body') && hasAttribute(declaration))
    return UNKNOWN;
  const type = withDeclarator(baseTypeOf(declaration), declarator);
  if (type.kind === 'library' && mayDeduceArguments(declared)) return { ...type, arguments: [UNKNOWN] };
  // A bit-field's width decides which values it keeps and what it promotes to.
  if (declarator.next?.type === 'bitfield_clause' && type.kind === 'number' && type.name !== 'bool')
    return { ...type, name: 'integer' };
  const decays = type.kind === 'array' && !type.isReference && declaration.type.endsWith('parameter_declaration');
  return decays ? { kind: 'pointer', to: type.of } : type;
}

export function typeOfDeclared(declared: Declared): Type {
  const { declaration, declarator } = declared;
  if (declaration.tree.language !== 'java') {
    const type = isDeduced(declaration) ? deducedType(declared) : typeInC(declared);
    return hasModifier(declaration, 'constexpr') ? asConstant(type) : type;
  }
  if (isDeduced(declaration)) return deducedType(declared);
  if (declaration.type === 'spread_parameter') {
    const element = declaration.namedChildren.find((child) => child.type !== 'modifiers');
    return { kind: 'array', of: element ? typeOfSpecifier(element) : UNKNOWN };
  }
  const type = withDimensions(baseTypeOf(declaration), declarator.child('dimensions'));
  return declaration.type === 'function_definition' ? { kind: 'function', returns: type } : type;
}

/** Of a C or C++ parameter, whether it has a name or not. */
export function typeOfParameter(parameter: Node): Type {
  const [declared] = declaredBy(parameter);
  return declared ? typeOfDeclared(declared) : withDeclarator(baseTypeOf(parameter), parameter.child('declarator'));
}

function typeOfOne(symbol: NamedSymbol, declared: Declared): Type {
  const { declaration } = declared;
  if (declaration.type === 'enum_specifier') return { kind: 'enum', declaration };
  if (declaration.type === 'alias_declaration') return baseTypeOf(declaration);
  if (declaration.type === 'enumerator') {
    return declaration.tree.language === 'c'
      ? number('int')
      : { kind: 'enum', declaration: declaration.enclosing('enum_specifier') ?? declaration };
  }
  if (declaration.type === 'enum_constant') return { kind: 'class', body: symbol.scope };
  if (symbol.kind === 'type' && declaration.type !== 'type_definition') return UNKNOWN;
  return typeOfDeclared(declared);
}

/** Known only if all of its declarations agree: overloads on what they return, and `#if` arms on everything. */
export const typeOfSymbol = recursiveMemo<NamedSymbol, Type>(UNKNOWN, (symbol) => {
  const isEnum = symbol.declarations[0].declaration.type === 'enum_specifier';
  if (symbol.bodies.length === 1 && !isEnum) return { kind: 'class', body: symbol.bodies[0] };
  if (symbol.declarations.some(({ declaration }) => declaration.hasError && !declaration.child('body'))) return UNKNOWN;
  const [type, ...others] = symbol.declarations.map((declared) => typeOfOne(symbol, declared));
  const agrees = (other: Type): boolean =>
    type.kind === 'function' && other.kind === 'function'
      ? areSameType(type.returns, other.returns)
      : areSameType(type, other);
  if (others.every(agrees)) return type;
  // Configurations that differ only in the width of an integer still agree that it is one.
  const isConfigured = symbol.declarations.every(({ declaration }) => declaration.enclosing(...CONDITIONAL_ARMS));
  const areWide = [type, ...others].every(
    (one) => one.kind === 'number' && /^(unsigned|(unsigned )?long( long)?|int)$/.test(one.name),
  );
  const isVolatile = [type, ...others].some((one) => one.isVolatile);
  return {
    ...(isConfigured && areWide ? number('integer') : UNKNOWN),
    isVolatile,
    isReference: others.some((one) => one.isReference) || type.isReference,
  };
});
