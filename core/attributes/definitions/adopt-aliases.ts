import type { Language } from '../../languages.ts';
import { memo } from '../../memo.ts';
import { ifPossible, need } from '../../refusal.ts';
import { showsCpp11 } from '../../semantics/dialect.ts';
import { meaningOf } from '../../semantics/names.ts';
import { programOf, type Program } from '../../semantics/program.ts';
import { whyNotAGlobalName } from '../../semantics/rename.ts';
import { provide } from '../../semantics/standard/provide.ts';
import { usingDirectives } from '../../semantics/standard/usage.ts';
import { replace } from '../../syntax/edits.ts';
import type { Node } from '../../syntax/node.ts';
import type { Rewrite } from '../attribute.ts';
import { adoption, thoseAllowed, type Wanted } from './definition-attribute.ts';
import { preambleEnd } from './preamble.ts';

const NUMBER =
  /\b(?:(?:unsigned )?(?:long long|long|short)(?: int)?(?! double)|(?:long )?double|unsigned(?: int| char)?|int|char|float)\b/g;
const TEMPLATE = /\b(?:(?:vector|deque|list|set|multiset|queue|stack|priority_queue)<#>|(?:pair|map)<#,#>)/;
const LIBRARY_WORD = /\b(?:vector|deque|list|set|multiset|queue|stack|priority_queue|pair|map|string)\b/g;
const TYPE_HOLDERS =
  /^(declaration|field_declaration|function_definition|type_descriptor|for_each_statement|(optional_)?parameter_declaration)$/;

/** One spelling for each type, so that `std::vector< int >` meets `vector<int>`. */
function squeezed(type: string): string {
  return type
    .replace(/\bstd ?:: ?/g, '')
    .replace(/ ?([<>,]) ?/g, '$1')
    .replace(/\b(long|short) int\b/g, '$1')
    .trim();
}

/** Only numbers and the standard containers of them are known to compile anywhere. */
function isWellFormed(type: string, language: Language): boolean {
  let rest = type.replace(NUMBER, '#');
  if (language === 'cpp') rest = rest.replace(/\b(string|bool)\b/g, '#');
  while (language === 'cpp' && TEMPLATE.test(rest)) rest = rest.replace(TEMPLATE, '#');
  return rest === '#' && !type.includes('#');
}

interface Alias {
  name: string;
  line: string;
  /** With other aliases spelled out. */
  type: string;
  /** The aliases that its line names, at any distance. */
  needs: Alias[];
}

function aliasIn(text: string, earlier: readonly Alias[], program: Program, place: Node): Alias {
  const parts = (
    /^typedef (?<written>.+?) ?\b(?<name>\w+) ?;$/.exec(text) ??
    /^using (?<name>\w+) ?= ?(?<written>.+?) ?;$/.exec(text)
  )?.groups;
  need(parts && /^[\w<>,: ]+$/.test(parts.written), 'it is not a plain alias');
  const { name, written } = parts;
  const named = earlier.filter((alias) => written.split(/\W+/).includes(alias.name));
  const type = squeezed(written).replace(/\w+/g, (word) => named.find((alias) => alias.name === word)?.type ?? word);
  need(isWellFormed(type, program.language), 'its type is not known');
  need(!whyNotAGlobalName(name, program) && earlier.every((alias) => alias.name !== name), 'its name is taken');
  need(!text.match(/\w+/g)?.some((word) => program.preprocessed.macros.has(word)), 'it names a macro');
  const spelled = written.replace(/\bstd ?:: ?/g, '').replace(LIBRARY_WORD, (word) => {
    const { spelling, header } = provide(word, place);
    need(!header, 'it needs another header');
    return usingDirectives(program).some(({ end }) => end <= preambleEnd(program)) ? spelling : `std::${word}`;
  });
  const isNew = showsCpp11(program) && program.language === 'cpp';
  const line = text.startsWith('using') && isNew ? `using ${name} = ${spelled};` : `typedef ${spelled} ${name};`;
  return {
    name,
    type,
    line: isNew ? line : line.replace(/>(?=>)/g, '> '),
    needs: named.flatMap((alias) => [...alias.needs, alias]),
  };
}

/** After `using namespace std::pmr`, `vector` is not the standard one. */
const usesOtherContainers = memo(({ tree }: Program): boolean =>
  tree.ofType('using_declaration').some(({ spelling }) => /\b(pmr|experimental|tr1|\w*_debug)\b/.test(spelling)),
);

function mayTakeAlias(type: Node): boolean {
  const { parent, tree } = type;
  if (type.field !== 'type' || !parent || !TYPE_HOLDERS.test(parent.type) || !type.isWritten) return false;
  if (type.type !== 'sized_type_specifier' && usesOtherContainers(programOf(type))) return false;
  if (tree.lexemes.slice(type.first, type.last + 1).some(({ invocation }) => invocation)) return false;
  // The parser would take `(ll) - x` for a difference.
  const isBeforeSign =
    parent.parent?.type === 'cast_expression' && /^[-+*&]/.test(tree.lexemes[parent.last + 2]?.text ?? '');
  return !isBeforeSign && type.find('type_identifier').every((name) => meaningOf(name) === 'outside');
}

export function adoptAliases(program: Program, wanted: readonly Wanted[]): Rewrite {
  const { tree } = program;
  const end = preambleEnd(program);
  const place = tree.root.children.find(({ start }) => start > end);
  const aliases: Alias[] = [];
  const habits = new Set<Alias>();
  for (const { text, isHabit } of wanted) {
    const alias = place && ifPossible(() => aliasIn(text, aliases, program, place));
    if (alias) aliases.push(alias);
    if (alias && isHabit) habits.add(alias);
  }
  const byType = new Map(aliases.toReversed().map((alias) => [alias.type, alias]));
  const edits = tree.ofType('sized_type_specifier', 'template_type', 'qualified_identifier').flatMap((type) => {
    const alias = type.start > end && type.field === 'type' ? byType.get(squeezed(type.spelling)) : undefined;
    return alias && mayTakeAlias(type) ? replace(type, alias.name) : [];
  });
  const uses = thoseAllowed(program, edits);
  const chosen = aliases.filter((alias) => habits.has(alias) || uses.some(({ text }) => text === alias.name));
  const added = new Set(chosen.flatMap((alias) => [...alias.needs, alias]));
  const lines = aliases.filter((alias) => added.has(alias)).map(({ line }) => line);
  return adoption(
    program,
    lines,
    [...added].map(({ name }) => name),
    uses,
  );
}
