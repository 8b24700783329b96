import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { TextDocuments, type Connection, type Range, type WorkspaceEdit } from 'vscode-languageserver/node';
import { isHeaderPath, languageOf, LANGUAGES, MAX_SOURCE_BYTES } from '../core/languages.ts';
import { Program } from '../core/semantics/program.ts';
import { firstAmbiguousOffset } from '../core/syntax/ambiguous-bytes.ts';
import type { Edit } from '../core/syntax/edits.ts';
import type { Parser } from '../core/syntax/parser.ts';
import type { Range as Offsets } from '../core/syntax/ranges.ts';
import { reparser } from '../core/syntax/reparser.ts';
import { surroundings } from '../files/surroundings.ts';
import { statOf } from '../files/paths.ts';
import type { PortableSource } from '../model-server/protocol.ts';
import { pathOf, type Settings, type SettingsReader } from './settings.ts';

export const TOO_LARGE = `This file is larger than the limit of ${MAX_SOURCE_BYTES / 2 ** 20} MB.`;

export const MISREAD =
  'This file was opened in the wrong encoding, so a rewrite could damage it. Use "Reopen with Encoding" first.';

/** An editor shows U+FFFD for bytes that it can't decode. Saving would replace them, and the tokens may be wrong too. */
function isMisread({ text, path, language }: PortableSource): boolean {
  if (!text.includes('\ufffd')) return false;
  const hasLostBytes = path && statOf(path)?.isFile() && !isUtf8(readFileSync(path));
  return hasLostBytes || firstAmbiguousOffset(text, language) !== undefined;
}

/** A text of more characters than this takes a noticeable time to parse. */
const LONG = 5000;
const REPARSERS = [reparser(), reparser(), reparser()];

/** One version of a document. It never changes, so what is computed from it can't be mixed up with newer text. */
export class Snapshot {
  readonly isTooLarge: boolean;
  readonly isLong: boolean;
  readonly isMisread: boolean;
  private readonly lines: TextDocument;
  private analysed?: Program;
  private sketched?: Program;
  readonly uri: string;
  readonly version: number;
  readonly source: PortableSource;
  readonly settings: Settings;

  constructor(uri: string, version: number, source: PortableSource, settings: Settings) {
    this.uri = uri;
    this.version = version;
    this.source = source;
    this.settings = settings;
    this.isTooLarge = Buffer.byteLength(source.text) > MAX_SOURCE_BYTES;
    this.isLong = source.text.length > LONG;
    this.isMisread = !this.isTooLarge && isMisread(source);
    this.lines = TextDocument.create(uri, source.language, version, source.text);
  }

  get wantsHints(): boolean {
    return !this.isTooLarge && !this.isMisread && this.settings.hints;
  }

  /** The same for as long as a prediction or a check would come out the same. */
  get stamp(): string {
    const { model } = this.settings;
    return hash('sha256', JSON.stringify([this.source, model, statOf(model)?.mtimeMs]));
  }

  get program(): Program {
    return (this.analysed ??= this.read());
  }

  /** Quick to have after a keystroke, and good enough to show. Every edit comes from `program`: see `reparser`. */
  get sketch(): Program {
    return this.isLong ? (this.sketched ??= this.read(REPARSERS)) : this.program;
  }

  private read(parsers?: readonly Parser[]): Program {
    const { includeFolders, encoding } = this.source;
    return new Program({ ...this.source, ...surroundings(includeFolders, encoding)(this.source) }, parsers);
  }

  rangeOf({ start, end }: Offsets): Range {
    return { start: this.lines.positionAt(start), end: this.lines.positionAt(end) };
  }

  offsetsOf({ start, end }: Range): Offsets {
    return { start: this.lines.offsetAt(start), end: this.lines.offsetAt(end) };
  }

  workspaceEdit(edits: readonly Edit[]): WorkspaceEdit {
    const textEdits = edits.map((edit) => ({ range: this.rangeOf(edit), newText: edit.text }));
    return { documentChanges: [{ textDocument: { uri: this.uri, version: this.version }, edits: textEdits }] };
  }
}

export class Documents {
  private readonly open = new TextDocuments(TextDocument);
  /** Only the latest is kept: a tree for each open file would add up. */
  private latest?: Snapshot;
  private readonly settings: SettingsReader;

  constructor(connection: Connection, settings: SettingsReader) {
    this.settings = settings;
    this.open.listen(connection);
  }

  uris(): string[] {
    return this.open.keys();
  }

  onChange(listener: (uri: string) => void): void {
    this.open.onDidChangeContent(({ document }) => listener(document.uri));
  }

  onClose(listener: (uri: string) => void): void {
    this.open.onDidClose(({ document }) => listener(document.uri));
  }

  /** Undefined for a document that is closed, or is not C, C++ or Java. */
  async snapshot(uri: string): Promise<Snapshot | undefined> {
    if (!this.open.get(uri)) return undefined;
    const settings = await this.settings.of(uri);
    if (this.latest?.uri === uri && this.latest.settings === settings && this.isCurrent(this.latest))
      return this.latest;
    const document = this.open.get(uri);
    if (!document) return undefined;
    const text = document.getText();
    const path = pathOf(uri);
    // Editors guess one language for every `.h` file, and take `.C` for `.c`.
    const stated =
      isHeaderPath(uri) || uri.endsWith('.C') ? undefined : LANGUAGES.find((id) => id === document.languageId);
    const language = stated ?? languageOf(path ?? uri, text);
    if (!language) return undefined;
    const { includeFolders, wholeProgram, isIncluded, encoding } = settings;
    const source = { text, language, path, includeFolders, wholeProgram, isIncluded, encoding };
    return (this.latest = new Snapshot(uri, document.version, source, settings));
  }

  /** Reads the settings and the headers again, since a save may come before the news that they have changed. */
  refresh(uri: string): void {
    this.settings.forget(uri);
  }

  /** Versions start again when a file is opened again, so the text is compared too. */
  isCurrent({ uri, version, source }: Snapshot): boolean {
    const document = this.open.get(uri);
    return document?.version === version && document.getText() === source.text;
  }
}
