/** What `predict`, `audit` and `check` share: printing answers, and saving them as a spreadsheet or a page. */
import type { Command } from 'commander';
import { UserError } from '../core/errors.ts';
import type { Source } from '../core/source.ts';
import { NOT_PROOF } from '../core/verdicts.ts';
import { fileKey } from '../files/paths.ts';
import { Pseudonyms } from '../reports/pseudonyms.ts';
import type { Answer, Section } from '../reports/report.ts';
import { overviewOf, sectionOf } from '../reports/sections.ts';
import { textOf } from '../reports/text.ts';
import { printJson, printLine } from './output.ts';

export interface ReportOptions {
  json?: boolean;
  csv?: string;
  html?: string;
  hideNames?: boolean;
}

interface Reporting {
  title: string;
  authors: readonly string[];
  /** Files that a report must not replace. */
  inputs: readonly string[];
  /** So many answers are told in full. The page's overview, the CSV and the JSON have them all. */
  mostInFull?: number;
}

export function addReportOptions(command: Command): Command {
  return command
    .option('--csv <file>', 'also save the answers for a spreadsheet')
    .option('--html <file>', 'also save them as one page, with charts and source')
    .option('--hide-names', 'number the authors and files, and blot out names and comments in source');
}

/** The moves are for an editor to apply. */
function withoutMoves(key: string, value: unknown): unknown {
  return key === 'move' ? undefined : value;
}

export async function report(
  { json, csv, html, hideNames }: ReportOptions,
  { title, authors, inputs, mostInFull = Infinity }: Reporting,
  found: AsyncIterable<[Answer, readonly Source[]]>,
): Promise<void> {
  const outputs = [csv, html].flatMap((path) => path ?? []);
  const files = outputs.length > 0 ? await import('../files/save.ts') : undefined;
  for (const path of outputs) files?.needWritable(path, inputs);
  if (csv && html && fileKey(csv) === fileKey(html)) throw new UserError('--csv and --html name the same file');

  const pseudonyms = hideNames ? new Pseudonyms(authors) : undefined;
  const [answers, sections] = [[] as Answer[], [] as Section[]];
  for await (const given of found) {
    const [answer, sources] = pseudonyms?.hideIn(...given) ?? given;
    if (json) printJson(answer, withoutMoves);
    if (answers.push(answer) > mostInFull) continue;
    if (!json) textOf(sectionOf(answer)).forEach(printLine);
    if (html) sections.push(sectionOf(answer, sources));
  }
  if (!json && answers.length > mostInFull)
    printLine(`${answers.length - mostInFull} more fit better: see --top, --csv or --html.`);
  if (!json) printLine(NOT_PROOF);
  if (csv) files?.saveText(csv, { text: (await import('../reports/csv.ts')).csvOf(answers), encoding: 'utf8' });
  if (!html) return;
  const page = (await import('../reports/html.ts')).pageOf(
    [...(answers.length > 1 ? [overviewOf(answers)] : []), ...sections],
    { title },
  );
  files?.saveText(html, { text: page, encoding: 'utf8' });
}
