import type { Command } from 'commander';
import { analyse } from '../core/semantics/program';
import { findingsOf, withFindingsFixed } from '../core/style/findings';
import { lineOf, lineStart } from '../core/syntax/lines';
import { releaseTrees } from '../core/syntax/parser';
import { styleFor } from '../files/profile';
import { replaceSource } from '../files/save';
import { addAnalysingCommand, readLike, readSources, type AnalysisOptions } from './analysis';
import { printJson, printLine, warn } from './output';

async function run(
  paths: string[],
  options: AnalysisOptions & { like?: string; fix?: boolean; json?: boolean },
): Promise<void> {
  const sources = readSources(paths, options);
  const profile = options.like === undefined ? undefined : readLike(options.like, options);
  for (const source of sources) {
    await releaseTrees();
    const target = profile && styleFor(profile, source.language);
    let program = analyse(source);
    if (options.fix) {
      const fixed = withFindingsFixed(program, target);
      program = fixed.program;
      if (fixed.rewritten > 0) {
        replaceSource(source, program.text);
        warn(`${source.path}: ${fixed.rewritten} fixed`);
      }
    }
    for (const { attribute, site, to, message } of findingsOf(program, target)) {
      const [line, column] = [lineOf(program.text, site.start), site.start - lineStart(program.text, site.start) + 1];
      if (options.json)
        printJson({ file: source.path, line, column, attribute: attribute.id, value: site.value, to, message });
      else printLine(`${source.path}:${line}:${column}: ${message}`);
      process.exitCode = 1;
    }
  }
}

export function addLint(program: Command): void {
  addAnalysingCommand(program, 'lint', 'list where files depart from their own habits, or from a chosen style')
    .option('--like <path>', 'the style to hold them to: a file, a folder or a profile')
    .option('--fix', 'apply the fixes, and list what is left')
    .action(run);
}
