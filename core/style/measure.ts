import { attributesOf } from '../attributes/index.ts';
import type { Attribute, Site } from '../attributes/attribute.ts';
import { memo } from '../memo.ts';
import { attempt, Refusal } from '../refusal.ts';
import type { Program } from '../semantics/program.ts';
import { mergeTallies, type Style, type Tally } from './style.ts';

const found = memo<Program, Map<Attribute, readonly Site[]>>(() => new Map());

/** What tells one site of an attribute from another. */
export type Place = Pick<Site, 'start' | 'end' | 'value'>;

export function isSameSite(a: Place, b: Place): boolean {
  return a.start === b.start && a.end === b.end && a.value === b.value;
}

/** A macro may repeat the argument that holds a site. */
function distinct(sites: readonly Site[]): Site[] {
  const kept: Site[] = [];
  const byStart = new Map<number, number[]>();
  for (const site of sites) {
    const places = byStart.get(site.start);
    const twin = places?.find((at) => isSameSite(kept[at], site));
    if (twin !== undefined) kept[twin] = site;
    else if (places) places.push(kept.push(site) - 1);
    else byStart.set(site.start, [kept.push(site) - 1]);
  }
  return kept;
}

export function sitesOf(program: Program, attribute: Attribute): readonly Site[] {
  let sites = found(program).get(attribute);
  if (!sites) {
    const all = attribute.languages.includes(program.language) ? attempt(() => attribute.sites(program)) : [];
    found(program).set(attribute, (sites = all instanceof Refusal ? [] : distinct(all)));
  }
  return sites;
}

export function talliesOf(program: Program, attribute: Attribute): Tally[] {
  return mergeTallies(sitesOf(program, attribute));
}

export function styleOf(program: Program): Style {
  return Object.fromEntries(
    attributesOf(program.language).map((attribute) => [attribute.id, talliesOf(program, attribute)]),
  );
}
