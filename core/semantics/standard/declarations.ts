import cNames from './c-names.json' with { type: 'json' };
import { lazy } from './lazy.ts';

/** A set of standard headers, one bit each. */
export type HeaderSet = bigint;

/** Where a name lives. `isoC` is what strict C gives a header, macros and members included. */
export type Space = 'macro' | 'global' | 'std' | 'isoC';

const headers = lazy(() => cNames.headers.split(' '));
const bits = lazy(() => new Map(headers().map((header, bit) => [header, 1n << BigInt(bit)])));

function index(space: Space): () => Map<string, HeaderSet> {
  return lazy(() => {
    const byName = new Map<string, HeaderSet>();
    for (const [mask, names] of Object.entries(cNames[space])) {
      const set = BigInt(`0x${mask}`);
      for (const name of names.split(' ')) byName.set(name, set);
    }
    return byName;
  });
}

const tables = { macro: index('macro'), global: index('global'), std: index('std'), isoC: index('isoC') };

export function headerSet(names: Iterable<string>): HeaderSet {
  let set = 0n;
  for (const name of names) set |= bits().get(name) ?? 0n;
  return set;
}

export function headersIn(set: HeaderSet): string[] {
  return headers().filter((header) => set & bits().get(header)!);
}

/** The headers that bring a name in with GCC, in its newest dialects, whether or not a standard says that they do. */
export function headersWith(name: string, space: Space): HeaderSet {
  return tables[space]().get(name) ?? 0n;
}
