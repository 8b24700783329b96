import type { Language } from '../../languages.ts';
import type { Token } from '../../syntax/tokens.ts';
import { continuesConditional, isDirective, opensConditional, type Directive, type Section } from './directives.ts';

/** `#if` to `#endif`, which a file that is cut off may lack. */
export interface Conditional {
  arms: { directive: Directive; items: Item[] }[];
  endif?: Directive;
}

export type Item = Section | Conditional;

/** An arm that is compiled in some configurations and not in others. Code outside all such arms has no branch. */
export interface Branch {
  conditional: Conditional;
  outer: Branch | undefined;
}

const MAX_NESTING = 200;

export function nest(sections: readonly Section[]): Item[] {
  const top: Item[] = [];
  const open: Conditional[] = [];
  for (const section of sections) {
    const innermost = open.at(-1);
    const items = innermost?.arms.at(-1)?.items ?? top;
    if (isDirective(section) && opensConditional(section) && open.length < MAX_NESTING) {
      const conditional: Conditional = { arms: [{ directive: section, items: [] }] };
      items.push(conditional);
      open.push(conditional);
    } else if (isDirective(section) && innermost && continuesConditional(section)) {
      innermost.arms.push({ directive: section, items: [] });
    } else if (isDirective(section) && innermost && section.name === 'endif') {
      innermost.endif = section;
      open.pop();
    } else {
      items.push(section);
    }
  }
  return top;
}

/** Whether an arm's condition holds, where no compiler flag can change that. */
export function knownTruth({ name, operands }: Directive, language: Language): boolean | undefined {
  if (name === 'else') return true;
  const prefix = { ifdef: 'defined', ifndef: '!defined' }[name] ?? '';
  const condition = prefix + operands.map(({ text }) => text.replace(/^[()]$/, '')).join('');
  if (condition === '0' || condition === '1') return condition === '1';
  const aboutLanguage = /^(!?)(?:defined)?__cplusplus$/.exec(condition);
  return aboutLanguage ? (language === 'cpp') !== (aboutLanguage[1] === '!') : undefined;
}

/** `#ifndef X`, `#define X` and `#endif` around all of a file's code. */
export function isIncludeGuard({ arms }: Conditional, siblings: readonly Item[]): boolean {
  const [{ directive, items }] = arms;
  const define = items[0];
  const isNegative = directive.name === 'ifndef' || directive.operands[0]?.text === '!';
  if (arms.length > 1 || !isNegative || items.length < 2 || !define || !('name' in define)) return false;
  const guard = directive.operands.findLast((token) => token.kind === 'word');
  const isAlone = siblings.every((item) => 'name' in item || ('arms' in item && item.arms === arms));
  return isAlone && define.name === 'define' && define.operands[0]?.text === guard?.text;
}

export function codeIn(items: readonly Item[]): Token[] {
  return items.flatMap((item) => {
    if (Array.isArray(item)) return item;
    return 'arms' in item ? item.arms.flatMap((arm) => codeIn(arm.items)) : [];
  });
}

/** Whether `inner` is compiled only when `outer` is. */
export function isWithin(inner: Branch | undefined, outer: Branch | undefined): boolean {
  let branch = inner;
  while (branch && branch !== outer) branch = branch.outer;
  return branch === outer;
}

/** Whether no configuration compiles both. */
export function areExclusive(a: Branch | undefined, b: Branch | undefined): boolean {
  for (let one = a; one; one = one.outer) {
    for (let other = b; other; other = other.outer) {
      if (one !== other && one.conditional === other.conditional) return true;
    }
  }
  return false;
}
