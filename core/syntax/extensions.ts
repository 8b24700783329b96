/** Stand-ins for the everyday code that the grammars reject or misread: extensions, newer syntax and libraries' macros. */
import { mayBeLeftUnread, unread } from './containment.ts';
import { hidden, macrosInClassHead, macrosInDeclaration } from './decorations.ts';
import { words } from './keywords.ts';
import type { StandIn } from './lexeme.ts';
import { moduleLinesIn } from './modules.ts';
import { isMacroLike, type Outline, type Part } from './outline.ts';

const TYPE_OPERATORS = words('typeof typeof_unqual __typeof__ __typeof _Atomic _BitInt');
const EXPORT_MACRO = /(API|EXPORT|DLL|PUBLIC|DECL)$/;
const FORMAT_MACRO = /^(PRI|SCN)[a-zX]\w+$/;

function inLexeme(outline: Outline, at: number): StandIn | undefined {
  const { lexemes } = outline;
  const { text } = lexemes[at];
  const only = { first: at, last: at };
  if (TYPE_OPERATORS.has(text) && outline.textAt(at + 1) === '(')
    return { first: at, last: outline.afterCall(at) - 1, text: 'int' };
  if (text === '_Thread_local') return { ...only, text: 'thread_local', type: 'thread_local' };
  if (text === 'consteval' && outline.textAt(at + 1) === '{')
    return { first: outline.textAt(at - 1) === '!' ? at - 1 : at, last: at, text: '(x)' };
  const previous = outline.textAt(at - 1);
  if (previous === 'if' && outline.isName(at) && outline.textAt(at + 1) === '(')
    return { ...only, text: 'constexpr', type: 'constexpr' };
  // In `asm("..." : [name] "r"(value))`, the name is the string's own.
  if (previous === '[' && lexemes[at + 2]?.kind === 'string' && outline.textAt(at + 1) === ']')
    return { ...only, text: 'x', type: 'asm_operand_name' };
  const followsString = lexemes[at - 1]?.kind === 'string' && !/^(extern|operator)$/.test(outline.textAt(at - 2));
  if (!followsString || outline.textAt(at + 1) === '(') return undefined;
  const isPiece = FORMAT_MACRO.test(text) || (isMacroLike(text) && lexemes[at - 1].end !== lexemes[at].start);
  return isPiece ? { ...only, text: '""', type: 'identifier' } : undefined;
}

function inDeclaration(outline: Outline, part: Part): StandIn[] {
  const { first, last } = part;
  if (outline.language === 'cpp' && outline.textAt(first) === 'export') {
    if (first === last) return [{ first, last, text: 'extern "C++"' }];
    return [hidden({ first, last: first }), ...macrosInDeclaration(outline, { ...part, first: first + 1 })];
  }
  const keyword = outline.textAt(first) === 'extern' ? first + 1 : first;
  const instantiates = outline.textAt(keyword) === 'template' && /^(class|struct)$/.test(outline.textAt(keyword + 1));
  if (instantiates && outline.textAt(last + 1) === ';') return [hidden({ first, last: last + 1 }, true)];
  // `struct NODE root;` defines a variable.
  const isExported =
    outline.textAt(first) === 'class' ||
    (outline.textAt(first) === 'struct' && EXPORT_MACRO.test(outline.textAt(first + 1)));
  if (isExported && last === first + 2 && isMacroLike(outline.textAt(first + 1)))
    return macrosInClassHead(outline, part);
  return macrosInDeclaration(outline, part);
}

/** In `T (max)(T a, T b) {`, C++'s grammar takes `T (max)` for a constructor, so it is not shown the first parentheses. */
function aroundFunctionName(outline: Outline, { first, last }: Part): StandIn[] {
  if (outline.language !== 'cpp' || outline.textAt(last + 1) !== '{') return [];
  const opening = outline.find(first, last, '(');
  const isEnclosed =
    outline.isName(opening + 1) && outline.textAt(opening + 2) === ')' && outline.textAt(opening + 3) === '(';
  if (!isEnclosed || isMacroLike(outline.textAt(opening - 1))) return [];
  return [opening, opening + 2].map((at) => ({ first: at, last: at, text: '', type: outline.textAt(at) }));
}

function inParameter(outline: Outline, part: Part): StandIn[] {
  const { first, last } = part;
  if (outline.language === 'cpp' && outline.textAt(first) === 'this' && outline.lexemes[first + 1].kind === 'word')
    return [hidden({ first, last: first })];
  const value = outline.find(first, last + 1, '=') + 1;
  const isBraced = value < last && outline.textAt(value) === '{';
  const type = value + 1 === last ? 'initializer_list' : undefined;
  return [...macrosInDeclaration(outline, part), ...(isBraced ? [{ first: value, last, text: '0', type }] : [])];
}

/** A statement that the grammars would take for a declaration. */
function inStatement(outline: Outline, part: Part): StandIn[] {
  const { first, last } = part;
  const text = outline.textAt(first);
  if (!outline.isName(first)) return [];
  const after = outline.afterCall(first);
  const isFollowedByWord = after <= last && outline.lexemes[after].kind === 'word';
  if (
    /^(emit|Q_EMIT)$/.test(text) &&
    outline.language === 'cpp' &&
    after === first + 1 &&
    isFollowedByWord &&
    outline.textAt(last - 1) === ')'
  )
    return [{ first, last: first, text: '!', type: text }];
  // No declaration has a keyword such as `unsigned` after a type's name, but the grammars allow it.
  const isBeforeSize = /^(signed|unsigned|short|long)$/.test(outline.textAt(after));
  const isOperator = /^(and|or|xor|not_eq|bit\w+|\w+_eq)$/.test(outline.textAt(after)) && !outline.isName(after);
  const isMacro = after > last || isBeforeSize || (after > first + 1 && isFollowedByWord && !isOperator);
  return isMacro && mayBeLeftUnread(outline, part) ? [unread(part)] : [];
}

/** A label before a `}` or an `#if`. */
function lacksStatement(outline: Outline, { first, last }: Part): boolean {
  return outline.isName(first) && (outline.textAt(last + 1) === '}' || outline.lexemes[last + 1].inDirective);
}

function inPart(outline: Outline, part: Part): StandIn[] {
  const { first, last } = part;
  switch (part.kind) {
    case 'declaration':
      return [...inDeclaration(outline, part), ...aroundFunctionName(outline, part)];
    case 'parameter':
      return inParameter(outline, part);
    case 'class-head':
      return macrosInClassHead(outline, part);
    case 'access-label':
      return outline.isName(last) ? [{ first, last, text: 'public', type: 'access_specifier' }] : [];
    case 'statement':
      return inStatement(outline, part);
    case 'macro-head':
      return mayBeLeftUnread(outline, part) ? [unread(part)] : [];
    case 'label':
      return lacksStatement(outline, part) ? [{ first: last, last, text: ': ;', type: ':' }] : [];
    case 'inner-declarator':
      return isMacroLike(outline.textAt(first)) && outline.textAt(first + 1) === '*'
        ? [hidden({ first, last: first })]
        : [];
    case 'enumerator':
      return first < last && isMacroLike(outline.textAt(first + 1))
        ? [hidden({ first: first + 1, last: outline.afterCall(first + 1) - 1 })]
        : [];
    default:
      return [];
  }
}

/** The `Shape.Circle` of the pattern `Shape.Circle(var radius)`, where Java's grammar takes only a simple name. */
function qualifiedRecordsIn(outline: Outline): StandIn[] {
  const found: StandIn[] = [];
  let patternEnd = 0;
  for (let first = 1; first < outline.lexemes.length; first++) {
    if (first >= patternEnd && !/^(case|instanceof)$/.test(outline.textAt(first - 1))) continue;
    let last = first;
    while (outline.isName(last) && outline.textAt(last + 1) === '.') last += 2;
    if (!outline.isName(last) || outline.textAt(last + 1) !== '(') continue;
    patternEnd = Math.max(patternEnd, outline.afterCall(last));
    if (last > first) found.push({ first, last, text: 'x' });
    first = last;
  }
  return found;
}

export function standInsForExtensions(outline: Outline): Map<number, StandIn> {
  const { lexemes, language, parts } = outline;
  const standIns = new Map<number, StandIn>();
  if (language === 'java') return new Map(qualifiedRecordsIn(outline).map((standIn) => [standIn.first, standIn]));
  const add = (standIn: StandIn | undefined): void => {
    if (standIn && standIn.last >= (standIns.get(standIn.first)?.last ?? 0)) standIns.set(standIn.first, standIn);
  };
  lexemes.forEach(({ kind }, at) => kind === 'word' && add(inLexeme(outline, at)));
  for (const part of parts) inPart(outline, part).forEach(add);
  if (language === 'cpp') for (const line of moduleLinesIn(lexemes)) add(hidden(line, true));
  return standIns;
}
