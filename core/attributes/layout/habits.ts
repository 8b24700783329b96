import type { Range } from '../../syntax/ranges.ts';

/**
 * A kind of place where authors differ. Habits form trees, from general to particular (`operator`, `operator additive`,
 * `operator additive index`), so that a place that a target never shows follows the nearest that it does.
 */
export class Habit {
  readonly root: Habit;
  private readonly parts = new Map<string, Habit>();
  private readonly values = new Map<string, string>();
  readonly name: string;
  /** The first is what most people do. Nothing else from a profile gets into code. */
  readonly choices: readonly string[];
  readonly parent: Habit | undefined;

  constructor(name: string, choices: readonly string[], parent?: Habit) {
    this.name = name;
    this.choices = choices;
    this.parent = parent;
    this.root = parent?.root ?? this;
  }

  sub(part: string): Habit {
    let habit = this.parts.get(part);
    if (!habit) this.parts.set(part, (habit = new Habit(`${this.name} ${part}`, this.choices, this)));
    return habit;
  }

  /** As a site or a tally has it. */
  value(choice: string): string {
    let value = this.values.get(choice);
    if (!value) this.values.set(choice, (value = `${this.name}: ${choice}`));
    return value;
  }
}

/** Says what a place should have. `found` is what it has, unless that is none of the habit's choices. */
export type Decide = (habit: Habit, found: string | undefined, at: Range) => string;

/** By the number of line breaks, less one. */
export const BREAKS = ['newline', '1 blank line', '2 blank lines', '3 blank lines'];

export const INDENTS = new Map([
  ['none', ''],
  ['tab', '\t'],
  ['2 tabs', '\t\t'],
  ['1 space', ' '],
  ...[2, 3, 4, 5, 6, 7, 8].map((width): [string, string] => [`${width} spaces`, ' '.repeat(width)]),
]);

function habit(name: string, usual: string, others: Iterable<string>): Habit {
  return new Habit(name, [...new Set([usual, ...others])]);
}

const tight = (name: string): Habit => habit(name, 'none', ['space']);
const spaced = (name: string): Habit => habit(name, 'space', ['none']);
const placed = (name: string, usual: string): Habit => habit(name, usual, ['none', 'space', 'newline']);
const lines = (name: string, usual = 'newline'): Habit => habit(name, usual, BREAKS);
/** A `level` is the indentation of a block, whatever that is. */
const indented = (name: string, usual: string): Habit => habit(name, usual, ['level', ...INDENTS.keys()]);

export const SPACE = {
  operator: spaced('operator'),
  prefix: tight('after-prefix'),
  postfix: tight('before-postfix'),
  member: tight('member-access'),
  beforeComma: tight('before-comma'),
  afterComma: spaced('after-comma'),
  beforeSemicolon: tight('before-semicolon'),
  afterSemicolon: spaced('after-semicolon'),
  emptyClause: tight('empty-clause'),
  label: tight('before-label-colon'),
  keyword: spaced('after-keyword'),
  returned: spaced('after-return'),
  call: tight('before-arguments'),
  index: tight('before-index'),
  list: tight('before-list'),
  angle: tight('before-angle'),
  template: spaced('after-template'),
  parentheses: tight('inside-parentheses'),
  brackets: tight('inside-brackets'),
  braces: tight('inside-list'),
  angles: tight('inside-angles'),
  nestedAngles: tight('between-angles'),
  empty: tight('inside-empty'),
  afterGroup: spaced('after-group'),
  cast: tight('after-cast'),
  beforePointer: spaced('before-pointer'),
  afterPointer: tight('after-pointer'),
  hash: tight('after-hash'),
  header: spaced('before-header'),
  operatorName: tight('operator-name'),
  comment: habit('before-comment', 'space', ['none', '2 spaces', 'tab']),
  lineEnd: tight('line-end'),
};

export const PLACE = {
  brace: placed('brace', 'space'),
  emptyBlock: placed('empty-block', 'newline'),
  body: placed('unbraced-body', 'newline'),
  elseAfterBlock: placed('else-after-block', 'space'),
  elseAfterStatement: placed('else-after-statement', 'newline'),
  doWhile: placed('while-after-do', 'space'),
  shortStatements: placed('between-short-statements', 'newline'),
  afterCase: placed('after-case', 'newline'),
  afterLabel: placed('after-label', 'newline'),
  afterTemplate: placed('after-template-head', 'newline'),
  afterAnnotation: habit('after-annotation', 'newline', ['space']),
  functionName: habit('before-function-name', 'inline', ['newline']),
  shortStatement: habit('short-statement', 'joined', ['wrapped']),
  longStatement: habit('long-statement', 'wrapped', ['joined']),
  optionalBraces: habit('optional-braces', 'written', ['omitted']),
  fileStart: habit('file-start', 'none', BREAKS),
  fileEnd: habit('file-end', 'newline', ['none', ...BREAKS]),
};

/** The gap after the `{` of a block that could stand on one line. One kind of block says nothing about another. */
export const SHORT_BLOCK: Partial<Record<string, Habit>> = {
  function: placed('short-function', 'newline'),
  control: placed('short-block', 'newline'),
  lambda: placed('short-lambda', 'space'),
  type: placed('short-type', 'newline'),
};

export const LINES = {
  first: lines('lines-after-opening'),
  last: lines('lines-before-closing'),
  statements: lines('lines-before-statement'),
  alike: lines('lines-between-alike'),
  groups: lines('lines-between-groups', '1 blank line'),
  definitions: lines('lines-around-definitions', '1 blank line'),
  conditionals: lines('lines-at-conditionals'),
};

export const INDENT = {
  level: habit('indent', '4 spaces', INDENTS.keys()),
  margin: habit('indent-file', 'none', ['1 space']),
  members: indented('indent-members', 'level'),
  namespace: indented('indent-namespace', 'none'),
  access: indented('indent-access-label', 'none'),
  caseLabel: indented('indent-case', 'level'),
  brace: indented('indent-brace', 'none'),
  afterBrace: indented('indent-after-indented-brace', 'level'),
  continuation: habit('indent-continuation', 'level', ['aligned', ...INDENTS.keys()]),
  directive: habit('indent-directive', 'none', ['as code']),
  label: habit('indent-label', 'as code', ['none']),
  blankLine: habit('indent-blank-line', 'none', ['as code']),
};
