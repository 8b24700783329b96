/** Types as source text, for a declaration that a rewrite adds. */
import { need, refuse } from '../refusal.ts';
import { declaratorChain, hasModifier } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { hasAttribute } from './declaration-attributes.ts';
import { lookUp } from './lookup.ts';
import { programOf } from './program.ts';
import type { NamedSymbol } from './symbols.ts';
import { isDeduced, mayDeduceArguments, typeOfSymbol } from './type-of-declaration.ts';
import type { Type } from './types.ts';
import { needNoUnseenMacros } from './unseen-macros.ts';

const UNSPELLABLE = 'the type of a variable cannot be written';
/** `const` is written again, and nothing depends on `restrict`. */
const WRITTEN_QUALIFIER = /^(const|constexpr|_*restrict_*)$/;
const KEYWORD_TYPE = /^((un)?signed|short|long|int|char|byte|float|double|bool| )+$/;

/** A declaration without its name: `const char` and `*`, or `int` and `[2][3]`. */
export interface TypeText {
  base: string;
  /** Empty, or stars with their qualifiers. */
  pointers: string;
  /** In C and C++, outermost first. Java's brackets are part of `base`. */
  dimensions: string[];
  /** The names in it, which must mean the same wherever the text is put. */
  names: Node[];
}

/** `base *name[2]`. The name may bring a `*` or `&` of its own. */
export function declarationText({ base, pointers, dimensions }: TypeText, name: string): string {
  return `${base} ${pointers}${name}${dimensions.join('')}`;
}

function needNoMacroWords(text: string, place: Node): string {
  const macro = text.match(/\w+/g)?.find((word) => programOf(place).preprocessed.macros.has(word));
  need(!macro, `\`${macro}\` is a macro`);
  return text;
}

function baseOf(type: Type, place: Node): string {
  const isJava = place.tree.language === 'java';
  if (type.kind === 'number' && KEYWORD_TYPE.test(type.name)) {
    if (type.name !== 'bool') return type.name;
    return { c: '_Bool', cpp: 'bool', java: 'boolean' }[place.tree.language];
  }
  if (isJava && type.kind === 'array') return `${baseOf(type.of, place)}[]`;
  if (isJava && type.kind === 'library' && type.name === 'String' && !lookUp('String', place, 'type')) return 'String';
  return refuse(UNSPELLABLE);
}

/** Refuses all but what needs no header or namespace: numbers, pointers to them, and Java's strings and arrays. */
export function textOfType(type: Type, place: Node): TypeText {
  need(!type.isVolatile, UNSPELLABLE);
  if (type.kind !== 'pointer') {
    const base = needNoMacroWords((type.isConst ? 'const ' : '') + baseOf(type, place), place);
    return { base, pointers: '', dimensions: [], names: [] };
  }
  const target = textOfType(type.to, place);
  return { ...target, pointers: target.pointers + (type.isConst ? '*const ' : '*') };
}

/** Whether an element or a member is `const` is not tracked, so a deduced reference or pointer to one is not certain. */
function textOfDeducedType(type: Type, place: Node): TypeText {
  const isCertain = type.kind === 'pointer' ? type.to.isConst : !type.isReference || type.isConst;
  need(isCertain, UNSPELLABLE);
  return textOfType(type, place);
}

/** What a loop macro declares has no text of its own. */
function textOrExpansion(node: Node): string {
  const isOwn = node.isWritten && !/\/[/*]|\n/.test(node.text);
  return isOwn ? node.text : needNoMacroWords(node.spelling, node);
}

/** A variable's type in its author's own words, without any `&`, `static` or `final`. */
export function textOfVariableType(symbol: NamedSymbol): TypeText {
  const [{ declaration, declarator, name }] = symbol.declarations;
  const specifier = declaration.child('type');
  need(symbol.declarations.length === 1 && !symbol.isTentative && !typeOfSymbol(symbol).isVolatile, UNSPELLABLE);
  need(
    !hasAttribute(declaration) && !declaration.childOfType('gnu_asm_expression'),
    'the declaration has an attribute',
  );
  if (!specifier || isDeduced(declaration)) return textOfDeducedType(typeOfSymbol(symbol), name);
  const isComputed = /\b(decltype|_*typeof\w*)\b/.test(specifier.spelling);
  need(!specifier.child('body') && !isComputed && !mayDeduceArguments(symbol.declarations[0]), UNSPELLABLE);
  const hasOtherQualifier = [declaration, ...declaratorChain(declarator)].some((part) =>
    part.children.some(({ type, spelling }) => type === 'type_qualifier' && !WRITTEN_QUALIFIER.test(spelling)),
  );
  const isConstantPointer = hasModifier(declaration, 'constexpr') && declarator.find('pointer_declarator').length > 0;
  need(!hasOtherQualifier && (!isConstantPointer || hasModifier(declaration, 'const')), UNSPELLABLE);
  needNoUnseenMacros(specifier);
  const text: TypeText = { base: textOrExpansion(specifier), pointers: '', dimensions: [], names: [] };
  const parts = [specifier];
  if (name.tree.language === 'java') {
    text.base += declarator.child('dimensions')?.spelling.replaceAll(' ', '') ?? '';
  } else {
    if (declaration.children.some(({ spelling, type }) => type === 'type_qualifier' && /^const(expr)?$/.test(spelling)))
      text.base = `const ${text.base}`;
    for (const link of declaratorChain(declarator).slice(0, -1)) {
      if (link.type === 'pointer_declarator') {
        text.pointers += /^\* const\b/.test(link.spelling) ? '*const ' : '*';
      } else if (link.type === 'array_declarator') {
        const size = link.child('size');
        text.dimensions.unshift(`[${size ? textOrExpansion(size) : ''}]`);
        if (size) parts.push(size);
      } else {
        const isConstruction = programOf(link).scopes.constructions.has(link);
        need(isConstruction || /^(init|reference)_declarator$/.test(link.type), UNSPELLABLE);
      }
    }
  }
  text.names = parts.flatMap((part) => part.find('identifier', 'type_identifier', 'namespace_identifier'));
  return text;
}
