/** One rewrite at one site, as an editor offers it. */
import { attributesOf } from '../attributes/index.ts';
import type { Attribute, Site } from '../attributes/attribute.ts';
import { attempt, need, Refusal } from '../refusal.ts';
import type { Program } from '../semantics/program.ts';
import { applyEdits, type Edit } from '../syntax/edits.ts';
import { lineEnd } from '../syntax/lines.ts';
import { sitesOf } from './measure.ts';
import { PARSES_WORSE, parsesWorse, vet } from './vet.ts';

export interface Choice {
  attribute: Attribute;
  site: Site;
  to: string;
  title: string;
}

export type Offer = { edits: Edit[] } | { reason: string };

export function choiceOf({ attribute, site, to }: Omit<Choice, 'title'>): Choice {
  const title =
    attribute.values.length > 0 ? `Change ${attribute.name} from ${site.value} to ${to}` : site.titleOf?.(to);
  return { attribute, site, to, title: title ?? `Change ${site.value} to ${to}` };
}

/** For each attribute, the other values of the innermost site whose first line holds `offset`. */
export function choicesAt(program: Program, offset: number): Choice[] {
  const isAtCursor = ({ start, end }: Site): boolean =>
    start <= offset && offset <= end && offset <= lineEnd(program.text, start);
  return attributesOf(program.language).flatMap((attribute) => {
    const site = sitesOf(program, attribute).findLast(isAtCursor);
    if (!site) return [];
    const values = attribute.values.length > 0 ? attribute.values : (site.alternatives?.() ?? []);
    return values.filter((to) => to !== site.value).map((to) => choiceOf({ attribute, site, to }));
  });
}

/** All the checks but the last, which costs a parse. */
export function vettedEdits(program: Program, site: Site, to: string): Edit[] | Refusal {
  return attempt(() => {
    const edits = vet(program, site.rewrite(to));
    need(edits.length > 0, 'nothing would change');
    return edits;
  });
}

export function offer(program: Program, site: Site, to: string): Offer {
  const edits = vettedEdits(program, site, to);
  if (edits instanceof Refusal) return { reason: edits.reason };
  return parsesWorse(program.withText(applyEdits(program.text, edits)), program) ? { reason: PARSES_WORSE } : { edits };
}
