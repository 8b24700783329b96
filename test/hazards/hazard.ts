import type { Exemplar, Specimen } from '../../bench/rewriting/specimen.ts';
import type { Language } from '../../core/languages.ts';

/** A small program on which one attribute's obvious rewrite does not compile, or prints something else. */
export interface Hazard extends Specimen {
  attribute: number;
}

export const LOMBOK_JAR = '/usr/share/java/lombok.jar';

type Maker = (attribute: number, title: string, text: string, ...flags: string[]) => Hazard;

function maker(language: Language, wrap: (text: string) => string): Maker {
  return (attribute, title, text, ...flags) => ({
    attribute,
    title,
    language,
    text: wrap(text),
    flags,
    stdin: '',
    wholeProgram: true,
  });
}

export const c = maker('c', (text) => `#include <stdio.h>\n#include <stdlib.h>\n${text}\n`);
export const cpp = maker('cpp', (text) => `#include <cstdio>\n${text}\n`);

/** The text is the members of the class `Main`. */
export const java = maker(
  'java',
  (text) => `import java.nio.file.*;
import java.util.*;
import java.util.function.*;
public class Main {
  static void show(Object value) { System.out.println(value); }
  ${text}
}
`,
);

/** Styles that make attribute 23 extract every block that it can, and inline every helper. */
export const EXEMPLARS: Exemplar[] = [
  { value: 'nesting 1', role: 'nesting' },
  { value: 'nesting 9', role: 'nesting' },
  { value: 'up to 1 lines', role: 'lines' },
].map((tally) => ({ title: tally.value, language: 'c', style: { 23: [{ ...tally, count: 1 }] } }));
