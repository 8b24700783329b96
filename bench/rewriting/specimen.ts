import { fileURLToPath } from 'node:url';
import type { Language } from '../../core/languages.ts';
import { analyse } from '../../core/semantics/program.ts';
import type { BuildFlags, Source } from '../../core/source.ts';
import { styleOf } from '../../core/style/measure.ts';
import type { Style } from '../../core/style/style.ts';
import { readSource, sourcesAt } from '../../files/sources.ts';
import { FILE_NAMES, type Subject } from '../harness/outcome.ts';

/** A program that is rewritten, to see whether it still does the same. */
export interface Specimen extends Subject {
  title: string;
  wholeProgram: boolean;
  build?: BuildFlags;
}

export function sourceOf({ text, language, name, wholeProgram, build }: Specimen): Source {
  return { text, language, path: name ?? FILE_NAMES[language], wholeProgram, build };
}

/** Somebody's style, to imitate. */
export interface Exemplar {
  title: string;
  language: Language;
  style: Style;
}

export function exemplarOf({ title, text, language }: Pick<Specimen, 'title' | 'text' | 'language'>): Exemplar {
  return { title, language, style: styleOf(analyse({ text, language })) };
}

/** The files of the sample workspace, whose authors have more marked habits than the traps'. */
export function sampleExemplars(): Exemplar[] {
  const media = fileURLToPath(new URL('../../media', import.meta.url));
  return sourcesAt(media).map((path) => exemplarOf({ ...readSource(path), title: path.slice(media.length + 1) }));
}
