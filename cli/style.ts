import type { Command } from 'commander';
import { attributesOf } from '../core/attributes/index.ts';
import { analyse } from '../core/semantics/program.ts';
import { talliesOf } from '../core/style/measure.ts';
import { withoutRoles } from '../core/style/style.ts';
import { releaseTrees } from '../core/syntax/parser.ts';
import { addAnalysingCommand, readSources, type AnalysisOptions } from './analysis.ts';
import { printJson, printLine } from './output.ts';

const VALUES_SHOWN = 8;

async function run(paths: string[], options: AnalysisOptions & { json?: boolean }): Promise<void> {
  for (const source of readSources(paths, options)) {
    await releaseTrees();
    const program = analyse(source);
    const attributes = attributesOf(source.language).map((attribute) => ({
      id: attribute.id,
      name: attribute.name,
      values: withoutRoles(talliesOf(program, attribute)),
    }));
    if (options.json) {
      printJson({ file: source.path, attributes });
      continue;
    }
    printLine(source.path);
    for (const { id, name, values } of attributes) {
      const shown = values.slice(0, VALUES_SHOWN).map(({ value, count }) => `${value} ×${count}`);
      if (values.length > VALUES_SHOWN) shown.push(`and ${values.length - VALUES_SHOWN} more`);
      printLine(`${String(id).padStart(4)}  ${name.padEnd(22)}${shown.join(', ') || '-'}`);
    }
  }
}

export function addStyle(program: Command): void {
  addAnalysingCommand(program, 'style', "measure each file's style").action(run);
}
