/** Finds the unknown macros in declarations, such as the `API` of `API int f()` and of `class API Name`. */
import { words } from './keywords.ts';
import type { Span, StandIn } from './lexeme.ts';
import { BUILT_INS, isMacroLike, type Outline, type Part } from './outline.ts';

const TYPE_KEYWORDS =
  words(`void char short int long float double signed unsigned bool _Bool wchar_t char8_t char16_t char32_t
  auto decltype typeof typeof_unqual __typeof__ __typeof _BitInt __int8 __int16 __int32 __int64 __int128`);
const TAGS = words('struct union enum class');
const SPECIFIERS =
  words(`static extern inline const volatile restrict register typedef constexpr consteval constinit virtual
  explicit friend mutable thread_local _Thread_local _Noreturn _Atomic typename alignas _Alignas * & && ...`);
const TAKES_ARGUMENTS = /^(decltype|_*typeof\w*|_BitInt|_Atomic|_?[aA]lignas|explicit|__attribute\w*|__declspec)$/;
const FUNCTION_SUFFIXES = words('const volatile noexcept throw override final try & && asm __asm__ __attribute__');
/** What stands before one of these keywords can only be a macro. */
const OPENERS = words('namespace template using static_assert _Static_assert');
/** Macros that are whole declarations, or open or close a group of them. */
const WHOLE_MACROS =
  /^Q_(OBJECT|GADGET|PROPERTY|ENUM|FLAG|INTERFACES|CLASSINFO|DECLARE_|DISABLE_)|(^|_)(BEGIN|END)(_|$)/;

/** A name in a declaration, with its qualifiers and template arguments or, for a macro, its arguments. */
interface Name extends Span {
  isMacroLike: boolean;
  hasArguments: boolean;
  /** A type keyword stands somewhere before it. */
  followsType: boolean;
}

export function hidden({ first, last }: Span, standsAlone = false): StandIn {
  return { first, last, text: '', standsAlone };
}

function afterName(outline: Outline, first: number): number {
  let at = outline.textAt(first) === '::' ? first + 1 : first;
  for (;;) {
    if (outline.textAt(at) === '~') at++;
    if (outline.textAt(at) === 'operator') return outline.find(at + 2, outline.lexemes.length, '(', ';');
    at = outline.textAt(at + 1) === '<' ? outline.afterAngles(at + 1) : at + 1;
    if (outline.textAt(at) !== '::') return at;
    at++;
  }
}

/** Whether the parentheses after a macro-like name are a macro's arguments, and not a function's parameters. */
function takesMacroArguments(
  outline: Outline,
  at: number,
  { last, owner }: Part,
  earlier: readonly Name[],
  hasType: boolean,
): boolean {
  if (outline.textAt(at + 1) !== '(' || outline.textAt(at) === owner || /^[*&^]$/.test(outline.textAt(at + 2)))
    return false;
  const plain = earlier.filter((name) => !name.isMacroLike);
  if (plain.length + Number(hasType) > 1) return true;
  const next = outline.afterCall(at);
  const isFollowed =
    next <= last &&
    (outline.lexemes[next].kind === 'word' || /^[~*]$/.test(outline.textAt(next))) &&
    !FUNCTION_SUFFIXES.has(outline.textAt(next));
  const startsDeclaration = next <= last && /^(const|volatile)$/.test(outline.textAt(next)) && next < last;
  if (plain.length === 0 && !hasType)
    return (
      isFollowed ||
      startsDeclaration ||
      earlier.every((name) => name.hasArguments || WHOLE_MACROS.test(outline.textAt(name.first)))
    );
  return isFollowed && /^(number|string)$/.test(outline.lexemes[at + 2].kind);
}

/** The names up to a declaration's first declarator, the index after them, and whether a keyword gives the type. */
function namesIn(outline: Outline, part: Part): { names: Name[]; end: number; hasType: boolean } {
  const names: Name[] = [];
  let hasType = false;
  let at = part.first;
  while (at <= part.last) {
    const text = outline.textAt(at);
    if (TYPE_KEYWORDS.has(text) || SPECIFIERS.has(text) || BUILT_INS.has(text)) {
      hasType ||= TYPE_KEYWORDS.has(text) || (text === '_Atomic' && outline.textAt(at + 1) === '(');
      at = TAKES_ARGUMENTS.test(text) ? outline.afterCall(at) : at + 1;
    } else if (TAGS.has(text) && !outline.isName(at)) {
      hasType = true;
      const next = outline.find(at, part.last + 1, '{', '(', '=', '*', '&');
      const isDefined = outline.textAt(next) === '{' && next <= part.last;
      at = isDefined ? outline.after(next) : afterName(outline, TAGS.has(outline.textAt(at + 1)) ? at + 2 : at + 1);
    } else if (text === 'template' && outline.textAt(at + 1) === '<' && names.length === 0) {
      at = outline.afterAngles(at + 1);
    } else if (
      (text === '[' && outline.textAt(at + 1) === '[') ||
      (outline.lexemes[at].kind === 'string' && outline.textAt(at - 1) === 'extern')
    ) {
      at = outline.after(at);
    } else if (outline.isName(at) || /^(::|~|operator)$/.test(text)) {
      const end = afterName(outline, at);
      const mayBeMacro = end === at + 1 && isMacroLike(text);
      const hasArguments = mayBeMacro && takesMacroArguments(outline, at, part, names, hasType);
      names.push({
        first: at,
        last: (hasArguments ? outline.afterCall(at) : end) - 1,
        isMacroLike: mayBeMacro,
        hasArguments,
        followsType: hasType,
      });
      at = names[names.length - 1].last + 1;
    } else {
      break;
    }
  }
  return { names, end: at, hasType };
}

/** Constructors, destructors and conversions have no type before them. */
function needsNoType(outline: Outline, { first, last }: Name, owner: string | undefined): boolean {
  const texts = outline.lexemes.slice(first, last + 1).map(({ text }) => text);
  const operator = texts.indexOf('operator');
  if (operator >= 0) return /^(?!new$|delete$)\w/.test(texts[operator + 1]);
  const name = texts[texts.length - 1];
  return (
    outline.textAt(last + 1) === '(' &&
    (texts.includes('~') || name === owner || texts.indexOf(name) < texts.length - 1)
  );
}

/** The name that is declared: the last, unless that looks like a macro after a variable. */
function declaredAmong(outline: Outline, names: readonly Name[]): Name | undefined {
  const candidates = names.filter((name) => !name.hasArguments);
  const last = candidates.at(-1);
  const plain = candidates.findLast((name) => !name.isMacroLike);
  if (!plain || !last || plain === last || outline.textAt(last.last + 1) === '(') return last;
  const isVariable =
    plain.followsType || (plain !== names[0] && /^[a-z_]\w*(?<!_t)$/.test(outline.textAt(plain.first)));
  return isVariable && outline.lexemes[plain.last + 1].kind === 'word' && outline.isName(plain.last + 1) ? plain : last;
}

/** The macros between a declarator's brackets and what ends the declaration's head. */
function trailingMacros(outline: Outline, start: number, last: number): StandIn[] {
  const found: StandIn[] = [];
  let at = start;
  while (at <= last) {
    const text = outline.textAt(at);
    if (isMacroLike(text) && at > start) found.push(hidden({ first: at, last: outline.afterCall(at) - 1 }));
    else if (text !== '(' && text !== '[' && !FUNCTION_SUFFIXES.has(text)) break;
    at = text === '(' || text === '[' ? outline.after(at) : outline.afterCall(at);
  }
  // Otherwise they are the types of an old-style definition's parameters.
  return at > last || /^(=|:|,|->)$/.test(outline.textAt(at)) ? found : [];
}

/** A declaration that is nothing but macros, or the head of a function that one defines, as in `TEST(Suite, name) {`. */
function wholeMacro(
  outline: Outline,
  { first, last, owner }: Part,
  names: readonly Name[],
  end: number,
): StandIn | undefined {
  const ending = outline.textAt(last + 1);
  const word = outline.textAt(first);
  const isCall = names[names.length - 1].hasArguments;
  const hasOnlyMacros = end > last && names.every((name) => name.isMacroLike);
  // Old C may leave out a function's type.
  const needsType = owner === undefined && word !== 'main' && (outline.language === 'cpp' || /^[A-Z]/.test(word));
  const lacksType = needsType && outline.isName(first) && outline.afterCall(first) === last + 1 && last > first;
  if (ending === '{' && (lacksType || (hasOnlyMacros && isCall)))
    return { first, last, text: 'void f()', mayDeclare: true };
  const isVariable = ending === ';' && !isCall && last > first;
  return hasOnlyMacros && !isVariable ? hidden({ first, last: last + Number(ending === ';') }, true) : undefined;
}

/** In a declaration outside functions, or in a parameter. */
export function macrosInDeclaration(outline: Outline, part: Part): StandIn[] {
  const { names, end, hasType } = namesIn(outline, part);
  const isParameter = part.kind === 'parameter';
  const isWhole = (name: Name): boolean => WHOLE_MACROS.test(outline.textAt(name.first));
  if (OPENERS.has(outline.textAt(end)) && !outline.isName(end) && end <= part.last) {
    const afterNamespace =
      outline.textAt(end) === 'namespace' ? macrosInClassHead(outline, { first: end, last: part.last }) : [];
    const rest =
      end > part.first && outline.textAt(end) === 'template'
        ? macrosInDeclaration(outline, { ...part, first: end })
        : [];
    return [...names.map((name) => hidden(name, isWhole(name))), ...afterNamespace, ...rest];
  }
  const whole = isParameter || hasType || names.length === 0 ? undefined : wholeMacro(outline, part, names, end);
  if (whole) return [whole];
  // In `int (*f)()` and `int (&a)[2]`, the name is yet to come.
  const isNameInside = outline.textAt(end) === '(' && /^[*&^]$/.test(outline.textAt(end + 1));
  const isExpression = end <= part.last && !/^[([=,:{]$/.test(outline.textAt(end));
  const endsWithPointer = /^[*&]+$/.test(outline.textAt(end - 1)) && names.at(-1)?.last !== end - 1;
  const isNameless = isNameInside || endsWithPointer || (hasType && !names.some((name) => name.followsType));
  const declared = isNameless ? undefined : declaredAmong(outline, names);
  const before = names.filter((name) => !declared || name.first < declared.first);
  const lacksType = !hasType && !(declared && needsNoType(outline, declared, part.owner));
  const type = lacksType
    ? (before.findLast((name) => !name.isMacroLike) ?? before.findLast((name) => !isWhole(name)))
    : undefined;
  const macros = names.filter((name) => name !== declared && name !== type);
  // `Type value(a * b * c)` has no parameters.
  const isProduct = isParameter && !hasType && names.every((name, index) => name.first !== names[index - 1]?.last + 1);
  if (isExpression || isProduct) return [];
  return [
    ...macros.map((name) => hidden(name, isWhole(name) && name.isMacroLike && !name.followsType)),
    ...(type?.hasArguments ? [{ first: type.first, last: type.last, text: 'int' }] : []),
    ...trailingMacros(outline, end, part.last),
  ];
}

/** Around the name that follows `class`, `namespace` or the like. */
export function macrosInClassHead(outline: Outline, { first, last }: Span): StandIn[] {
  const names: Span[] = [];
  for (let at = first + 1; at <= last && outline.textAt(at) !== '=';) {
    const next =
      outline.textAt(at + 1) === '('
        ? outline.afterCall(at)
        : outline.isName(at)
          ? afterName(outline, at)
          : outline.after(at);
    if (outline.isName(at)) names.push({ first: at, last: next - 1 });
    at = next;
  }
  const name = names.findLast((one) => !isMacroLike(outline.textAt(one.first))) ?? names.at(-1);
  const opening = outline.textAt(last + 1) === '{' ? last + 1 : undefined;
  const hasMembers =
    opening === undefined ||
    outline.holdsSemicolon(opening) ||
    outline.find(opening + 1, outline.after(opening), '{') < outline.after(opening);
  // `struct POINT origin{0, 0};` defines a variable.
  const isVariable =
    !hasMembers &&
    /^(struct|union)$/.test(outline.textAt(first)) &&
    (/^[a-z]/.test(outline.textAt(last)) || outline.textAt(last + 2) !== '}');
  return isVariable ? [] : names.filter((one) => one !== name).map((one) => hidden(one));
}
