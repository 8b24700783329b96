import type { Command } from 'commander';
import { ATTRIBUTES } from '../core/attributes/index.ts';
import { printJson, printLine } from './output.ts';

function list({ json }: { json?: boolean }): void {
  for (const { id, name, languages, values, unsafe } of ATTRIBUTES) {
    const described = (values.join(', ') || 'open') + (unsafe ? ' (needs --unsafe)' : '');
    if (json) printJson({ id, name, languages, values });
    else printLine(`${String(id).padStart(2)}  ${name.padEnd(22)}${languages.join(' ').padEnd(12)}${described}`);
  }
}

export function addAttributes(program: Command): void {
  program
    .command('attributes')
    .description('list the style attributes')
    .option('--json', 'print one JSON object per line')
    .action(list);
}
