import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf, UserError } from '../../core/errors.ts';
import { decode } from '../../files/text.ts';

/** A file, and who wrote it. */
export interface Entry {
  path: string;
  author: string;
  /** The project or assignment that the file belongs to. */
  group?: string;
  fold?: string;
}

type Row = Partial<Record<string, string>>;

export const isManifest = (path: string): boolean => /\.[ct]sv$/i.test(path);

const SEPARATORS = [',', ';', '\t'];

/** The separator is the one that splits the header into the two required columns. */
function separatorOf(text: string): string | undefined {
  return SEPARATORS.find((separator) =>
    ['path', 'author'].every((column) => headerOf(text, separator).includes(column)),
  );
}

function columnNames(header: string[]): string[] {
  return header.map((name) => name.trim().toLowerCase());
}

const LENIENT = { bom: true, relax_quotes: true, relax_column_count: true, skip_records_with_empty_values: true };

function headerOf(text: string, delimiter: string): string[] {
  const [header = []] = parse(text, { ...LENIENT, delimiter, to: 1, skip_records_with_error: true });
  return columnNames(header);
}

function rowsOf(manifest: string, encoding?: string): { record: Row; info: { lines: number } }[] {
  // Excel may name the separator on a line of its own.
  const text = decode(readFileSync(manifest), encoding).text.replace(/^\ufeff?"?sep=."?(?=[\r\n])/i, '');
  const delimiter = separatorOf(text);
  if (!delimiter)
    throw new UserError(`${manifest} needs a header row with the columns "path" and "author" on its first line`);
  try {
    return parse(text, {
      ...LENIENT,
      // A row that is too long has an unquoted separator in it, so its columns would be misread.
      relax_column_count: false,
      relax_column_count_less: true,
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      columns: columnNames,
      trim: true,
      info: true,
    });
  } catch (error) {
    throw new UserError(`${manifest}: ${messageOf(error)}`);
  }
}

/** Reads a CSV with `path` and `author` columns. Paths are relative to it, and may be written with backslashes. */
export function readManifest(manifest: string, encoding?: string): Entry[] {
  return rowsOf(manifest, encoding).map(({ record: { path, author, group, fold }, info }) => {
    if (!path || !author) throw new UserError(`${manifest}, line ${info.lines}: no ${path ? 'author' : 'path'}`);
    const file = resolve(dirname(manifest), path.replaceAll('\\', '/'));
    return { path: file, author, group: group || undefined, fold: fold || undefined };
  });
}
