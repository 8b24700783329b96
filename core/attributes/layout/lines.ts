import { LINES, PLACE, type Habit } from './habits.ts';

/** What lines stand in: the file or a namespace, a type, or a function. */
export type Level = 'file' | 'type' | 'function';

const DIRECTIVE_KINDS = new Map([
  ['include', 'include'],
  ['define', 'define'],
  ['undef', 'define'],
  ['if', '#if'],
  ['ifdef', '#if'],
  ['ifndef', '#if'],
  ['elif', '#else'],
  ['else', '#else'],
  ['endif', '#endif'],
]);

export function directiveKind(name: string | undefined): string {
  return DIRECTIVE_KINDS.get(name ?? '') ?? 'directive';
}

const isDefinition = (kind: string): boolean => kind === 'function' || kind === 'type';

/** What decides the blank lines between two kinds of thing. Those after a comment say what it is about, and stay. */
export function linesBetween(last: string, next: string, level: Level): Habit | undefined {
  if (last === 'start') return PLACE.fileStart;
  if (last === 'comment') return undefined;
  if (next === 'closing') return LINES.last.sub(level);
  if (last === 'opening' || last === 'label') return LINES.first.sub(level).sub(last);
  if (last === '#if' || last === '#else' || next === '#else' || next === '#endif') return LINES.conditionals;
  if (level === 'function') return LINES.statements.sub(next).sub(last);
  if (isDefinition(last) || isDefinition(next)) return LINES.definitions.sub(level).sub(last).sub(next);
  return last === next ? LINES.alike.sub(last) : LINES.groups.sub(level).sub(last).sub(next);
}
