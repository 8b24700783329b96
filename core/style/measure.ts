import { attributesOf } from '../attributes';
import type { Attribute, Site } from '../attributes/attribute';
import { memo } from '../memo';
import { attempt, Refusal } from '../refusal';
import type { Program } from '../semantics/program';
import { mergeTallies, type Style, type Tally } from './style';

const found = memo<Program, Map<Attribute, readonly Site[]>>(() => new Map());

/** Each once, though a macro may repeat the argument that holds it. */
export function sitesOf(program: Program, attribute: Attribute): readonly Site[] {
  let sites = found(program).get(attribute);
  if (!sites) {
    const all = attribute.languages.includes(program.language) ? attempt(() => attribute.sites(program)) : [];
    const distinct = (all instanceof Refusal ? [] : all).map(
      (site) => [`${site.start} ${site.end} ${site.value}`, site] as const,
    );
    found(program).set(attribute, (sites = [...new Map(distinct).values()]));
  }
  return sites;
}

export function talliesOf(program: Program, attribute: Attribute): Tally[] {
  return mergeTallies(
    sitesOf(program, attribute).map(({ value, role }) => ({ value, count: 1, ...(role && { role }) })),
  );
}

export function styleOf(program: Program): Style {
  return Object.fromEntries(
    attributesOf(program.language).map((attribute) => [attribute.id, talliesOf(program, attribute)]),
  );
}
