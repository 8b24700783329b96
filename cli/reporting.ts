/** What `predict`, `audit` and `check` share: printing answers, and saving them as a spreadsheet or a page. */
import { Option, type Command } from 'commander';
import { basename } from 'node:path';
import { UserError } from '../core/errors.ts';
import type { Source } from '../core/source.ts';
import { NOT_PROOF } from '../core/verdicts.ts';
import { fileKey } from '../files/paths.ts';
import { leftOutSections } from '../reports/left-out.ts';
import { Pseudonyms } from '../reports/pseudonyms.ts';
import type { Answer, Section } from '../reports/report.ts';
import { openingOf, sectionOf, wasRead } from '../reports/sections.ts';
import { textOf } from '../reports/text.ts';
import { weaknessOf } from '../reports/weakness.ts';
import { printJson, printLine, warn } from './output.ts';

export interface ReportOptions {
  json?: boolean;
  csv?: string;
  html?: string;
  hideNames?: boolean;
  key?: string;
}

interface Reporting {
  title: string;
  /** Files that a report must not replace. */
  inputs: readonly string[];
  /** So many answers are told in full. The page's overview, the CSV and the JSON have them all. */
  mostInFull?: number;
  /** Its readers expect a verdict on every line of JSON, so what was left out is only warned of. */
  isJsonAllVerdicts?: boolean;
}

export function addReportOptions(command: Command): Command {
  return command
    .option('--csv <file>', 'also save the answers for a spreadsheet')
    .option('--html <file>', 'also save them as one page, with charts and source')
    .option('--hide-names', 'number the authors and files, show nothing from the source, and save a key')
    .addOption(
      new Option('--key <file>', 'hide names, and save the key here (default: ropgen-key.csv)').implies({
        hideNames: true,
      }),
    );
}

/** The moves are for an editor to apply. */
function withoutMoves(key: string, value: unknown): unknown {
  return key === 'move' ? undefined : value;
}

type Found = AsyncIterable<[Answer, readonly Source[]]>;

async function needOutputsWritable(
  { csv, html, hideNames, key }: ReportOptions,
  inputs: readonly string[],
): Promise<void> {
  const reports = [csv, html].flatMap((path) => path ?? []);
  for (const path of reports) (await import('../files/save.ts')).needWritable(path, inputs);
  if (hideNames) (await import('./name-key.ts')).needKeyWritable(key, reports);
  const outputs = [...reports, ...(key === undefined ? [] : [key])];
  if (new Set(outputs.map(fileKey)).size < outputs.length)
    throw new UserError('two of --csv, --html and --key name the same file');
}

/** Prints each answer as it comes. Gives them all, and the sections of those that a page tells in full. */
async function printAll(
  { json, html }: ReportOptions,
  { mostInFull = Infinity, isJsonAllVerdicts }: Reporting,
  found: Found,
): Promise<{ answers: Answer[]; sections: Section[] }> {
  const answers: Answer[] = [];
  const sections: Section[] = [];
  let read = 0;
  for await (const [answer, sources] of found) {
    answers.push(answer);
    if (json && (wasRead(answer) || !isJsonAllVerdicts)) printJson(answer, withoutMoves);
    if (!wasRead(answer)) continue;
    read++;
    if (read > mostInFull) continue;
    if (!json) textOf(sectionOf(answer)).forEach(printLine);
    if (html) sections.push(sectionOf(answer, sources));
  }
  const weakness = weaknessOf(answers);
  if (json && weakness) warn(weakness);
  if (!json) {
    if (read > mostInFull) printLine(`${read - mostInFull} more rank lower: see --top, --csv or --html.`);
    leftOutSections(answers).flatMap(textOf).forEach(printLine);
    if (weakness) printLine(weakness);
    printLine(NOT_PROOF);
  }
  return { answers, sections };
}

/** The key is saved even if the work fails midway, since numbers have been printed by then. */
async function* withoutNames(found: Found, { csv, html, key }: ReportOptions, onKey: (path: string) => void): Found {
  const { saveKey } = await import('./name-key.ts');
  const pseudonyms = new Pseudonyms();
  try {
    for await (const [answer] of found) yield [pseudonyms.hideIn(answer), []];
  } finally {
    const rows = pseudonyms.key;
    if (rows.length > 0) onKey(saveKey(rows, key, [csv ?? '', html ?? '']));
  }
}

function keySection(path: string): Section {
  const text = `The source is not shown. Whoever made this report has the key to its numbers, in ${basename(path)}.`;
  return { heading: 'Names are hidden', blocks: [{ kind: 'text', text }] };
}

async function save(path: string, text: string): Promise<void> {
  (await import('../files/save.ts')).saveText(path, { text, encoding: 'utf8' });
}

export async function report(options: ReportOptions, reporting: Reporting, found: Found): Promise<void> {
  const { csv, html, hideNames } = options;
  await needOutputsWritable(options, reporting.inputs);
  const notices: Section[] = [];
  const shown = hideNames ? withoutNames(found, options, (path) => notices.push(keySection(path))) : found;
  const { answers, sections } = await printAll(options, reporting, shown);
  if (csv) await save(csv, (await import('../reports/csv.ts')).csvOf(answers));
  if (!html) return;
  const { pageOf } = await import('../reports/html.ts');
  await save(html, pageOf([...notices, ...openingOf(answers), ...sections], { title: reporting.title }));
}
