import { sum } from 'd3-array';
import type { Attribute, Site } from '../attributes/attribute.ts';
import type { Program } from '../semantics/program.ts';
import { sitesOf } from './measure.ts';
import { withoutRoles, type Tally } from './style.ts';

/** A site of a closed attribute whose value is rare in the target. */
export interface Discrepancy {
  site: Site;
  /** The target's commonest value. */
  to: string;
  /** Of the target's comparable sites, how many have that value. */
  count: number;
  total: number;
}

const RARE_SHARE = 1 / 4;

/** A target may name its functions one way and its variables another, so a site is compared with those of its role. */
function comparable(target: readonly Tally[], role: string | undefined): Tally[] {
  const alike = target.filter((tally) => tally.role === role);
  return withoutRoles(alike.length > 0 ? alike : target);
}

export function discrepanciesOf(program: Program, attribute: Attribute, target: readonly Tally[]): Discrepancy[] {
  const known = target.filter(({ value }) => attribute.values.includes(value));
  if (known.length === 0) return [];
  const byRole = new Map<string | undefined, Tally[]>();
  return sitesOf(program, attribute).flatMap((site) => {
    const tallies = byRole.get(site.role) ?? comparable(known, site.role);
    byRole.set(site.role, tallies);
    const total = sum(tallies, ({ count }) => count);
    const own = tallies.find(({ value }) => value === site.value)?.count ?? 0;
    const [{ value: to, count }] = tallies;
    return own < total * RARE_SHARE && to !== site.value ? { site, to, count, total } : [];
  });
}
