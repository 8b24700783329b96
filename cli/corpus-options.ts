/** The options that say where the authors' code is. */
import { InvalidArgumentError, type Command } from 'commander';
import { groups, sort } from 'd3-array';
import { counted } from '../core/numbers.ts';
import { readCorpus, type Sources } from '../model-server/corpus/corpus.ts';
import { PRESETS } from '../model-server/corpus/layouts.ts';
import { leftOutOf } from '../model-server/corpus/omissions.ts';
import { ownWorkIn } from '../model-server/corpus/repeats.ts';
import { describeLeftOut } from '../reports/left-out.ts';
import { collect, encodingOption } from './options.ts';
import { printJson, printLine, warn, warnOfLeftOut } from './output.ts';

export interface CorpusFlags {
  pattern?: string;
  author?: Sources['people'];
  git?: string[];
  exclude?: string[];
  template?: string[];
  encoding?: string;
  dryRun?: boolean;
  json?: boolean;
}

/** A long list would hide the summary. */
const MOST_LISTED = 30;

function addPerson(assignment: string, people: Sources['people'] = []): Sources['people'] {
  const [, author, path] = /^\s*([^=]*[^=\s])\s*=(.+)$/.exec(assignment) ?? [];
  if (!author) throw new InvalidArgumentError('Write it as NAME=PATH.');
  return [...people, { author, path }];
}

export function addCorpusOptions(command: Command): Command {
  return command
    .argument(
      '[source...]',
      'a folder, zip or tar file with one of those per author, or a CSV with path and author columns',
    )
    .option(
      '--pattern <pattern>',
      `where {author} and {group} are in a path, or one of ${Object.keys(PRESETS).join(', ')}`,
    )
    .option('--author <name=path>', "add one person's file, folder or zip; may be repeated", addPerson)
    .option('--git <repository>', 'add what each person wrote in its history; may be repeated', collect)
    .option('--exclude <glob>', 'leave out these files or folders; may be repeated', collect)
    .option('--template <path>', 'starter code, which counts for nobody; may be repeated', collect)
    .addOption(encodingOption())
    .option('--dry-run', 'only list who is found, and who is left out');
}

export function sourcesOf(
  sources: string[],
  { pattern, author, git, exclude, template, encoding }: CorpusFlags,
): Sources {
  return { sources, pattern, people: author, repositories: git, exclude, templates: template, encoding };
}

export function warnOfSkipped(skipped: readonly string[], most = MOST_LISTED): void {
  for (const reason of skipped.slice(0, most)) warnOfLeftOut(reason);
  if (skipped.length > most) warn(`left out: ${skipped.length - most} more, which --dry-run lists`);
}

export async function listAuthors(sources: Sources, { json }: CorpusFlags): Promise<void> {
  const corpus = await readCorpus(sources);
  const { files, omitted, skipped } = ownWorkIn(corpus.files, corpus.template);
  warnOfSkipped([...corpus.skipped, ...skipped], Infinity);
  corpus.warnings.forEach(warn);
  const authors = sort(
    groups(files, ({ author }) => author),
    ([author]) => author,
  );
  for (const [author, own] of authors) {
    const found = sort(new Set(own.flatMap(({ group }) => group ?? [])));
    if (json) printJson({ author, files: own.length, groups: found });
    else printLine(`${author}: ${counted(own.length, 'file')}${found.length > 0 ? ` in ${found.join(', ')}` : ''}`);
  }
  // Each line of JSON is an author who was found.
  for (const entry of leftOutOf([...corpus.omitted, ...omitted], files)) {
    if (json) warnOfLeftOut(describeLeftOut(entry));
    else printLine(`Left out: ${describeLeftOut(entry)}`);
  }
  if (!json) printLine(`Found ${counted(files.length, 'file')} by ${counted(authors.length, 'author')}.`);
}
