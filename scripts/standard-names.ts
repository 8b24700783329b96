// Regenerates the tables in core/semantics/standard from the installed gcc and JDK: npx tsx scripts/standard-names.ts
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { rollup } from 'd3-array';
import {
  C_HEADERS,
  CPP_HEADERS,
  GNU_HEADERS,
  POSIX_HEADERS,
  TWINNED_HEADERS,
} from '../core/semantics/standard/headers';
import { KEYWORDS } from '../core/syntax/keywords';
import { accepted, identifiersOf, macrosOf } from './standard-names/gcc';

function list(names: Iterable<string>): string {
  return [...new Set(names)].sort().join(' ');
}

function write(name: string, table: object): void {
  writeFileSync(`core/semantics/standard/${name}.json`, `${JSON.stringify(table, null, 2)}\n`);
}

function cNames(): object {
  // The macros of <tgmath.h> stand for functions of the same names, and act like them.
  const c = [...C_HEADERS, ...POSIX_HEADERS].filter((header) => header !== 'tgmath.h');
  const cpp = [...CPP_HEADERS, ...TWINNED_HEADERS, ...POSIX_HEADERS];
  const inC = new Set(identifiersOf('c', c).filter((name) => !KEYWORDS.c.has(name)));
  const inCpp = identifiersOf('c++', cpp).filter((name) => !KEYWORDS.cpp.has(name));
  const extended = [...cpp, ...GNU_HEADERS];
  const inGnu = identifiersOf('c++', extended).filter((name) => !KEYWORDS.cpp.has(name));
  const within = (space: string, headers: string[], names: string[]): string[] =>
    accepted('c++', headers, names, (name, i) => `namespace p${i} { using ${space}::${name}; }`);
  const gnu = ['__gnu_cxx', '__gnu_pbds'].flatMap((space) => within(space, extended, inGnu));
  return {
    macros: list([...macrosOf('c', c), ...macrosOf('c++', extended)].filter((name) => !KEYWORDS.c.has(name))),
    c: list(inC),
    cpp: list(inCpp.filter((name) => !inC.has(name))),
    gnu: list(gnu),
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
