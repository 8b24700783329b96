/** What attributes 2 and 3 share: they differ only in which names are their sites. */
import { groups } from 'd3-array';
import { LANGUAGES } from '../../languages.ts';
import { attempt, Refusal } from '../../refusal.ts';
import type { Program } from '../../semantics/program.ts';
import { needRenamable, rangeOf, rename, whyNotRenamedTo } from '../../semantics/rename.ts';
import type { NamedSymbol } from '../../semantics/symbols.ts';
import type { Tally } from '../../style/style.ts';
import { overlaps, type Range } from '../../syntax/ranges.ts';
import type { Attribute, Site, Step } from '../attribute.ts';
import { chosenNames, placeOf } from './chosen-names.ts';
import { commonNames, otherNames } from './common-names.ts';
import { roleOf, type Role } from './roles.ts';

const ALTERNATIVES = 2;

/** A variable may borrow a name from another role, but would look odd with a function's or a constant's. */
function familyOf(role: string | undefined): string {
  return role === 'function' || role === 'constant' ? role : 'variable';
}

/** The target's names for a role, best first: by role, then by frequency. */
function candidatesFor(role: Role, target: readonly Tally[]): string[] {
  const family = target.filter((tally) => familyOf(tally.role) === familyOf(role));
  const ranked = family.sort((a, b) => Number(b.role === role) - Number(a.role === role) || b.count - a.count);
  return [...new Set(ranked.map(({ value }) => value))];
}

function planNames(symbols: readonly NamedSymbol[], target: readonly Tally[]): Step[] {
  const isTargets = new Set(target.map(({ value }) => value));
  const candidates = new Map<Role, string[]>();
  const taken = new Map<string, Range[]>();
  const steps: Step[] = [];
  const foreign = target.length > 0 ? symbols.filter(({ name }) => !isTargets.has(name)) : [];
  // The commonest names choose first, and namesakes stay namesakes where they can.
  for (const [, namesakes] of groups(foreign, ({ name }) => name).sort(([, a], [, b]) => b.length - a.length)) {
    let previous: string | undefined;
    for (const symbol of namesakes) {
      const role = roleOf(symbol);
      if (!candidates.has(role)) candidates.set(role, candidatesFor(role, target));
      const range = rangeOf(symbol);
      const isFree = (name: string): boolean =>
        !taken.get(name)?.some((other) => overlaps(other, range)) && !whyNotRenamedTo(symbol, name);
      const isStuck = attempt(() => needRenamable(symbol)) instanceof Refusal;
      // A symbol that is stuck still gets its step, which gives the reason.
      const to = isStuck
        ? candidates.get(role)?.[0]
        : previous && isFree(previous)
          ? previous
          : (candidates.get(role)?.find((name) => !taken.has(name) && isFree(name)) ??
            candidates.get(role)?.find(isFree));
      if (!to) continue;
      if (!isStuck) taken.set((previous = to), [...(taken.get(to) ?? []), range]);
      steps.push({ ...placeOf(symbol), rewrite: () => rename(symbol, to) });
    }
  }
  return steps;
}

function siteOf(symbol: NamedSymbol): Site {
  const role = roleOf(symbol);
  const others = (): string[] => commonNames(role).filter((name) => name !== symbol.name);
  const { start, end } = placeOf(symbol);
  return {
    start,
    end,
    value: symbol.name,
    role,
    rewrite: (to) => rename(symbol, to),
    alternatives: () => {
      const free = attempt(() => others().filter((name) => !whyNotRenamedTo(symbol, name)));
      return free instanceof Refusal ? others().slice(0, 1) : free.slice(0, ALTERNATIVES);
    },
    titleOf: (to) => `Rename ${symbol.name} to ${to}`,
  };
}

export function nameAttribute(id: number, name: string, covers: (symbol: NamedSymbol) => boolean): Attribute {
  const symbolsOf = (program: Program): NamedSymbol[] => chosenNames(program).filter(covers);
  return {
    id,
    name,
    languages: LANGUAGES,
    values: [],
    sites: (program) => symbolsOf(program).map(siteOf),
    plan: (program, target) => planNames(symbolsOf(program), target),
    contrast: otherNames,
  };
}
