// Regenerates the tables in core/semantics/standard from the installed gcc and JDK: node scripts/standard-names.ts
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { rollup } from 'd3-array';
import {
  C_HEADERS,
  CPP_HEADERS,
  GNU_HEADERS,
  POSIX_HEADERS,
  TWINNED_HEADERS,
} from '../core/semantics/standard/headers.ts';
import { KEYWORDS } from '../core/syntax/keywords.ts';
import { declaredIn, identifiersOf, macrosOf } from './standard-names/gcc.ts';

function list(names: Iterable<string>): string {
  return [...new Set(names)].sort().join(' ');
}

function write(name: string, table: object): void {
  writeFileSync(`core/semantics/standard/${name}.json`, `${JSON.stringify(table, null, 2)}\n`);
}

// The macros of <tgmath.h> stand for functions of the same names, and act like them.
const IN_C = [...C_HEADERS, ...POSIX_HEADERS].filter((header) => header !== 'tgmath.h');
const IN_CPP = [...CPP_HEADERS, ...TWINNED_HEADERS, ...POSIX_HEADERS];
const HEADERS = [...new Set([...IN_C, ...IN_CPP, ...GNU_HEADERS])];

/** Names, under the set of headers that bring them in: a bit for each of `HEADERS`, in hexadecimal. */
function byHeaders(namesOf: (header: string) => string[]): Record<string, string> {
  const masks = new Map<string, bigint>();
  HEADERS.forEach((header, bit) => {
    for (const name of namesOf(header)) masks.set(name, (masks.get(name) ?? 0n) | (1n << BigInt(bit)));
  });
  const names = [...masks.keys()].filter((name) => !KEYWORDS.c.has(name) || name === 'bool').sort();
  return Object.fromEntries(rollup(names, list, (name) => masks.get(name)!.toString(16)));
}

function cNames(): object {
  const all = [...IN_CPP, ...GNU_HEADERS];
  const identifiers = (headers: string[]): string[] =>
    identifiersOf('c++', headers).filter((name) => !KEYWORDS.cpp.has(name));
  const everyName = identifiers(all);
  const inC = new Set(identifiersOf('c', IN_C).filter((name) => !KEYWORDS.c.has(name)));
  const within = (namespace: string): ((header: string) => string[]) => {
    const known = new Set(declaredIn(namespace, all, everyName));
    return (header) =>
      all.includes(header)
        ? declaredIn(
            namespace,
            [header],
            identifiers([header]).filter((name) => known.has(name)),
          )
        : [];
  };
  const globalsOf = within('');
  return {
    headers: HEADERS.join(' '),
    macro: byHeaders((header) => [
      ...(IN_C.includes(header) ? macrosOf('c', [header]) : []),
      ...(all.includes(header) ? macrosOf('c++', [header]) : []),
    ]),
    global: byHeaders((header) =>
      all.includes(header) ? globalsOf(header) : IN_C.includes(header) ? identifiersOf('c', [header]) : [],
    ),
    std: byHeaders(within('std')),
    isoC: byHeaders((header) =>
      C_HEADERS.has(header) && IN_C.includes(header)
        ? [...macrosOf('iso-c', [header]), ...identifiersOf('iso-c', [header])]
        : [],
    ),
    gnu: list(['__gnu_cxx', '__gnu_pbds'].flatMap((namespace) => declaredIn(namespace, all, everyName))),
    c: list(inC),
    cpp: list(identifiers(IN_CPP).filter((name) => !inC.has(name))),
  };
}

function javaNames(): object {
  const output = execFileSync('java', ['scripts/standard-names/Names.java'], { encoding: 'utf8', maxBuffer: 1 << 28 });
  const facts = output
    .trim()
    .split('\n')
    .sort()
    .map((line) => line.split(' '));
  const table = (kind: string, owners = /./): Record<string, string> =>
    Object.fromEntries(
      rollup(
        facts.filter((fact) => fact[0] === kind && owners.test(fact[1])),
        (group) => list(group.map((fact) => fact[2])),
        (fact) => fact[1],
      ),
    );
  return {
    classes: table('class'),
    members: table('member')['-'],
    statics: table('static', /^java\.(lang|math|util|util\.stream)\.[A-Z]\w*$/),
  };
}

write('java-names', javaNames());
write('c-names', cNames());
