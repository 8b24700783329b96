import type { Command } from 'commander';
import { analyse } from '../core/semantics/program.ts';
import type { HeaderReader } from '../core/source.ts';
import { findingsOf, withFindingsFixed } from '../core/style/findings.ts';
import { lineOf, lineStart } from '../core/syntax/lines.ts';
import { releaseTrees } from '../core/syntax/parser.ts';
import { configurationFor } from '../files/configuration.ts';
import { headerReader } from '../files/headers.ts';
import { readLike, styleFor, type Profile } from '../files/profile.ts';
import { replaceSource } from '../files/save.ts';
import { addAnalysingCommand, readSources, type AnalysisOptions } from './analysis.ts';
import { printJson, printLine, warn, warnOfLeftOut } from './output.ts';

async function run(
  paths: string[],
  options: AnalysisOptions & { like?: string; fix?: boolean; json?: boolean },
): Promise<void> {
  const sources = readSources(paths, options);
  const configurations = sources.map(({ path }) => configurationFor(path));
  const [profiles, readers] = [new Map<string, Profile>(), new Map<string | undefined, HeaderReader>()];
  for (const [at, source] of sources.entries()) {
    await releaseTrees();
    const configuration = configurations[at];
    const [like, folders] = [
      options.like ?? configuration.like,
      [...(options.include ?? []), ...configuration.include],
    ];
    if (like !== undefined && !profiles.has(like)) profiles.set(like, await readLike(like, folders, warnOfLeftOut));
    if (!readers.has(configuration.path)) readers.set(configuration.path, headerReader(folders));
    const profile = profiles.get(like ?? '');
    const rules = { ...configuration, target: profile && styleFor(profile, source.language) };
    let program = analyse({ ...source, headers: readers.get(configuration.path) });
    if (options.fix) {
      const fixed = withFindingsFixed(program, rules);
      program = fixed.program;
      if (fixed.rewritten > 0) {
        replaceSource(source, program.text);
        warn(`${source.path}: ${fixed.rewritten} fixed`);
      }
    }
    for (const { attribute, site, to, message } of findingsOf(program, rules)) {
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
