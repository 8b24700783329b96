/** Makes answers that can be shared. Any part of a source may name its author, so none of it is kept. */
import { languageOf } from '../core/languages.ts';
import type { Answer } from './report.ts';

type Kind = 'author' | 'file' | 'assignment';

/** A row of the key. */
export interface Pseudonym {
  kind: Kind;
  shown: string;
  name: string;
}

/** The fields whose text is replaced by a number. */
const NUMBERED: Partial<Record<string, Kind>> = {
  author: 'author',
  claimed: 'author',
  runnerUp: 'author',
  first: 'author',
  passesFor: 'author',
  file: 'file',
  files: 'file',
  group: 'assignment',
};

/** The fields whose text is the product's own. `name` is an attribute's, once functions have theirs replaced. */
const KEPT = ['verdict', 'leftOut', 'unchecked', 'name'];

const extensionOf = (path: string): string => (languageOf(path) ? path.slice(path.lastIndexOf('.')).toLowerCase() : '');

const SHOWN: Record<Kind, (number: number, name: string) => string> = {
  author: (number) => `Author ${number}`,
  file: (number, path) => `file-${number}${extensionOf(path)}`,
  assignment: (number) => `assignment ${number}`,
};

export class Pseudonyms {
  private readonly given: Record<Kind, Map<string, string>> = {
    author: new Map(),
    file: new Map(),
    assignment: new Map(),
  };

  get key(): Pseudonym[] {
    return Object.entries(this.given).flatMap(([kind, names]) =>
      [...names].map(([name, shown]) => ({ kind: kind as Kind, shown, name })),
    );
  }

  /** Text in a field that is not listed above is dropped, so a new field can't leak. */
  hideIn(answer: Answer): Answer {
    const functions = answer.functions?.map((one, at) => ({ ...one, name: `function ${at + 1}` }));
    return JSON.parse(JSON.stringify({ ...answer, functions }), (field, value: unknown) => {
      if (field === 'move') return undefined;
      if (!Array.isArray(value))
        return typeof value === 'string' && !/^\d+$/.test(field) ? this.hide(field, value) : value;
      return value
        .map((item) => (typeof item === 'string' ? this.hide(field, item) : item))
        .filter((item) => item !== '');
    });
  }

  /** Numbers follow the order of the report, since that of the alphabet would say who is who. */
  private hide(field: string, text: string): string {
    const kind = NUMBERED[field];
    if (!kind || text === '') return KEPT.includes(field) ? text : '';
    const names = this.given[kind];
    const shown = names.get(text) ?? SHOWN[kind](names.size + 1, text);
    names.set(text, shown);
    return shown;
  }
}
