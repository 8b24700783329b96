import { textMemo } from '../memo.ts';
import { need } from '../refusal.ts';
import { holdsExactly, isConstant, literalFor, valueOf } from '../semantics/constants.ts';
import { MATH_FUNCTIONS } from '../semantics/library-types.ts';
import { isWholeProgram } from '../semantics/linkage.ts';
import { analyse, type Program } from '../semantics/program.ts';
import { whyNotAGlobalName } from '../semantics/rename.ts';
import { libraryCallee } from '../semantics/standard/usage.ts';
import type { NamedSymbol } from '../semantics/symbols.ts';
import { typeOf } from '../semantics/type-of.ts';
import { typeOfSymbol } from '../semantics/type-of-declaration.ts';
import { textOfType } from '../semantics/type-text.ts';
import { areSameType, isFloating, isNumber, number, type Type } from '../semantics/types.ts';
import { type Declared } from '../syntax/declarations.ts';
import { replace, type Edit } from '../syntax/edits.ts';
import { operandText, POSTFIX, precedenceNeededAt, precedenceOf, UNARY } from '../syntax/expressions.ts';
import type { Node } from '../syntax/node.ts';
import { argumentsOf } from '../syntax/shapes.ts';
import type { Rewrite } from './attribute.ts';
import { needValueOnly, takesName, takesVariable } from './definitions/constant-uses.ts';
import {
  adoption,
  definitionAttribute,
  oneLine,
  thoseAllowed,
  type Definition,
  type Wanted,
} from './definitions/definition-attribute.ts';
import { preambleEnd } from './definitions/preamble.ts';
import { isUnused, spellOut } from './definitions/spell-out.ts';

/** Smaller numbers turn up everywhere, and would look odd under a constant's name. */
const LEAST_NAMED = 100;

function isGlobalConstant(symbol: NamedSymbol): boolean {
  const [{ name, declarator, initializer }] = symbol.declarations;
  if (symbol.kind !== 'variable' || symbol.scope.kind !== 'file' || initializer?.previous?.type !== '=') return false;
  const type = typeOfSymbol(symbol);
  const isPlain = type.isConst && !type.isVolatile && !type.isReference && isNumber(type);
  return Boolean(isPlain && name.tree === symbol.scope.node.tree && declarator.isWritten && initializer.isWritten);
}

/** `acos(-1)` gives the same each time, too. */
function isFixed(value: Node): boolean {
  const isMath = value.type === 'call_expression' && MATH_FUNCTIONS.has(libraryCallee(value) ?? '');
  return isMath ? argumentsOf(value).every(isConstant) : isConstant(value);
}

function dissolve(symbol: NamedSymbol, value: Node): Rewrite {
  const [type, known] = [typeOfSymbol(symbol), valueOf(value)];
  need(isFixed(value), 'its value is computed');
  const isSame = areSameType(type, typeOf(value));
  const literal = isSame ? undefined : literalFor(type, known);
  const cast = (): string => `(${textOfType({ ...type, isConst: false }, value).base})${operandText(value, UNARY)}`;
  const text = isSame ? value.text : (literal ?? cast());
  const precedence = isSame ? precedenceOf(value) : literal && known >= 0 ? POSTFIX : UNARY;
  if (!isSame && !literal) need(!/^[-+*&]/.test(value.text), 'its value would need a cast');
  return spellOut(symbol, value, (use) => {
    needValueOnly(use, known === 0);
    // `sizeof (char)1` would be the size of the type, and a stray number.
    const needed = use.parent?.type === 'sizeof_expression' ? POSTFIX : precedenceNeededAt(use);
    const isBare = precedence >= (use.type === 'type_identifier' ? UNARY : needed);
    const isInMacro = use.tree.lexemes[use.first].invocation !== undefined;
    return replace(use.range, isBare && (!isInMacro || precedence === POSTFIX) ? text : `(${text})`);
  });
}

function definitionsOf({ scopes }: Program): Definition[] {
  return scopes.symbols.filter(isGlobalConstant).map((symbol) => {
    const [{ declarator, initializer }] = symbol.declarations as [Required<Declared>];
    const type = typeOfSymbol(symbol);
    const text = `const ${type.kind === 'number' ? type.name : ''} ${symbol.name} = ${oneLine(initializer.text)}`;
    return {
      start: declarator.start,
      end: declarator.end,
      name: symbol.name,
      text,
      loss: () => (isUnused(symbol) ? `the unused constant \`${symbol.name}\`` : undefined),
      dissolve: () => dissolve(symbol, initializer),
    };
  });
}

const FORM = /^const (int|unsigned|long|long long|unsigned long long|double) ([A-Za-z]\w*) = ([-+*<(). \w]+)$/;

interface Constant {
  name: string;
  type: Type;
  value: number;
  /** Every dialect of C++ takes it for an array's size. */
  isIntegral: boolean;
}

const constantIn = textMemo((text): Constant | false => {
  const [, typeName, name] = FORM.exec(text) ?? [];
  const { tree } = name ? analyse({ text: `${text};`, language: 'cpp' }) : { tree: undefined };
  const initializer = tree?.errors.length === 0 ? tree.ofType('init_declarator')[0]?.child('value') : undefined;
  if (!initializer || !holdsExactly(number(typeName), valueOf(initializer))) return false;
  const isIntegral = initializer.find('number_literal').every((literal) => !isFloating(typeOf(literal)));
  return { name, type: number(typeName), value: valueOf(initializer), isIntegral };
});

function adopt(program: Program, wanted: readonly Wanted[]): Rewrite {
  const { tree, language, preprocessed } = program;
  const end = preambleEnd(program);
  const literals = tree
    .ofType('number_literal')
    .filter((literal) => literal.start > end && literal.startsOutsideMacros);
  const isWhole = isWholeProgram(program);
  const [lines, names, uses] = [[] as string[], new Set<string>(), [] as Edit[]];
  for (const { text, isHabit } of wanted) {
    const constant = constantIn(text);
    if (!constant || names.has(constant.name) || whyNotAGlobalName(constant.name, program)) continue;
    if (text.match(/\w+/g)?.some((word) => preprocessed.macros.has(word))) continue;
    const isConstantHere = language === 'cpp' && constant.isIntegral;
    const matches = literals.filter(
      (literal) =>
        constant.value >= LEAST_NAMED &&
        valueOf(literal) === constant.value &&
        areSameType(typeOf(literal), constant.type) &&
        !uses.some(({ start }) => start === literal.start) &&
        takesName(literal) &&
        (isConstantHere || takesVariable(literal)),
    );
    const edits = thoseAllowed(
      program,
      matches.map((literal) => replace(literal, constant.name)),
    );
    if (edits.length === 0 && !isHabit) continue;
    names.add(constant.name);
    lines.push(`${language === 'c' && !isWhole ? 'static ' : ''}${text};`);
    uses.push(...edits);
  }
  return adoption(program, lines, names, uses);
}

export const globalConstants = definitionAttribute({ id: 4, name: 'global-constants', definitionsOf, adopt });
