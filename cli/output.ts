/** Names and paths come from users' files, so they may not drive the terminal or start a line of their own. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => (control === '\t' ? control : '\ufffd'));
}

export function printLine(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown, replacer?: (key: string, value: unknown) => unknown): void {
  process.stdout.write(`${JSON.stringify(value, replacer)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`ropgen: ${printable(text)}\n`);
}

export function warnOfLeftOut(reason: string): void {
  warn(`left out: ${reason}`);
}
