import { parse, type ParseEntry } from 'shell-quote';

/** Splits as a shell would, but expands and runs nothing. What is not a string is an operator or a comment. */
export function splitCommand(line: string): ParseEntry[] {
  // On Windows a backslash belongs to a path.
  const escape = process.platform === 'win32' ? '^' : '\\';
  return parse(line, (name) => `$${name}`, { escape }).map((word) =>
    typeof word !== 'string' && 'pattern' in word ? word.pattern : word,
  );
}
