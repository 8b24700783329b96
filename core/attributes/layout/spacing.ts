import type { Language } from '../../languages.ts';
import { KEYWORDS, words } from '../../syntax/keywords.ts';
import { SPACE, type Habit } from './habits.ts';
import type { Piece } from './pieces.ts';
import { CONDITION_KEYWORDS, OPERATOR_CLASSES } from './roles.ts';

/** A habit, a gap that everybody writes the same way, or nothing for one that stays as it is. */
export type Spacing = Habit | 'space' | 'none' | undefined;

const GIVING_KEYWORDS = words('return throw case else do assert co_return');
const CALLED_KEYWORDS = words('sizeof this super decltype alignof typeid static_assert');

function insideBrackets(left: Piece, right: Piece): Spacing {
  const isOpening = '([{'.includes(left.text);
  const side = isOpening ? 'opening' : 'closing';
  if (left.partner === right && isOpening) return SPACE.empty.sub(left.text);
  const bracket = isOpening ? left : right;
  if ('()'.includes(bracket.text)) return SPACE.parentheses.sub(right.context).sub(side);
  if ('{}'.includes(bracket.text)) return SPACE.braces.sub(side);
  // `[[` opens an attribute, and `[ [` may be an index that holds a lambda.
  const isDouble = left.text === right.text && (isOpening || left.partner?.index === (right.partner?.index ?? 0) + 1);
  return isDouble ? undefined : SPACE.brackets.sub(side);
}

function aroundOperator({ text, context }: Piece, side: string): Habit {
  const kind = OPERATOR_CLASSES.get(text) as string;
  return SPACE.operator.sub(kind).sub(context).sub(text).sub(side);
}

function beforeParenthesis(left: Piece, language: Language): Spacing {
  if (left.kind !== 'word') return left.text === ')' ? undefined : SPACE.call.sub('call');
  if (left.text === 'for' || CONDITION_KEYWORDS.has(left.text)) return SPACE.keyword.sub(left.text);
  if (GIVING_KEYWORDS.has(left.text)) return SPACE.returned;
  if (CALLED_KEYWORDS.has(left.text)) return SPACE.call.sub(left.text);
  // `int (*f)()` and `int(x)` each have their own custom.
  return KEYWORDS[language].has(left.text) ? undefined : SPACE.call.sub('call');
}

/** What decides the gap between two pieces on one line. */
export function spacingOf(left: Piece, right: Piece, language: Language): Spacing {
  const [isLeftMark, isRightMark] = [left.kind === 'punctuation', right.kind === 'punctuation'];
  if (!isLeftMark && !isRightMark) return left.kind === 'string' && left.end === right.start ? undefined : 'space';
  if (right.role === 'operator-name') return SPACE.operatorName;
  if (right.text === ',') return SPACE.beforeComma.sub(right.context);
  if (right.text === ';')
    return ';('.includes(left.text) ? SPACE.emptyClause : SPACE.beforeSemicolon.sub(right.context);
  if (left.text === ';') return right.text === ')' ? SPACE.emptyClause : SPACE.afterSemicolon.sub(left.context);
  if ('([{'.includes(left.text) || ')]}'.includes(right.text)) return insideBrackets(left, right);
  if (left.text === ',') return SPACE.afterComma.sub(left.context);
  if (left.role === 'unsure' || right.role === 'unsure') return undefined;
  if (left.role === 'angle-open') return right.role === 'angle-close' ? 'none' : SPACE.angles.sub('opening');
  if (right.role === 'angle-close')
    return left.role === 'angle-close' ? SPACE.nestedAngles : SPACE.angles.sub('closing');
  if (right.role === 'binary') return left.role === 'binary' ? 'none' : aroundOperator(right, 'before');
  if (left.role === 'binary') return aroundOperator(left, 'after');
  if (left.role === 'pointer') return right.role === 'pointer' ? 'none' : SPACE.afterPointer.sub(left.text);
  if (right.role === 'pointer') return SPACE.beforePointer.sub(right.text);
  if (left.role === 'prefix') return '@~'.includes(left.text) ? 'none' : SPACE.prefix.sub(left.text);
  if (right.role === 'postfix') return SPACE.postfix;
  if (left.role === 'cast-close') return SPACE.cast;
  if (left.role === 'member') return SPACE.member.sub(left.text);
  if (right.text === '(') return beforeParenthesis(left, language);
  if (GIVING_KEYWORDS.has(left.text)) return 'space';
  // In `T ::f()`, the space is all that shows `::` to be global.
  if (right.role === 'member')
    return right.text === '::' && left.end < right.start ? undefined : SPACE.member.sub(right.text);
  if (right.text === '[') return left.text === 'auto' || left.text === 'delete' ? undefined : SPACE.index;
  if (right.text === '{')
    return right.inDirective ? SPACE.afterGroup : SPACE.list.sub(left.text === ']' ? 'array' : 'type');
  if (right.role === 'angle-open') {
    if (left.text === 'template') return SPACE.template;
    return language === 'java' && KEYWORDS.java.has(left.text) ? 'space' : SPACE.angle;
  }
  if (left.role === 'angle-close' || ')]}'.includes(left.text)) return SPACE.afterGroup.sub(left.text[0]);
  return isLeftMark && isRightMark ? undefined : 'space';
}

/** The same for the piece at `index` of a directive's pieces, from its `#` on. */
export function directiveSpacingOf(run: readonly Piece[], index: number, language: Language): Spacing {
  const [left, right, name] = [run[index - 1], run[index], run[1].text];
  if (index === 1) return SPACE.hash;
  if (name === 'include') return index === 2 && right.kind !== 'word' ? SPACE.header : undefined;
  // The others hold prose, or paths, or are for some tool to read.
  if (!/^(?:define|undef|if|ifdef|ifndef|elif)$/.test(name)) return undefined;
  if (index === 2) return 'space';
  if (name !== 'define') return spacingOf(left, right, language);
  const parameters = run[3].text === '(' && run[3].start === run[2].end ? run[3] : undefined;
  if (right === parameters) return 'none';
  return left === (parameters?.partner ?? run[2]) ? 'space' : spacingOf(left, right, language);
}
