import { attributesOf } from '../attributes';
import type { Attribute, Site } from '../attributes/attribute';
import { Refusal } from '../refusal';
import type { Program } from '../semantics/program';
import { discrepanciesOf } from './discrepancies';
import { Draft } from './draft';
import { inStages } from './imitate';
import { talliesOf } from './measure';
import { vettedEdits } from './offers';
import { stepTo } from './restyle';
import type { Style } from './style';

/** A site that departs from a habit, and can safely be brought in line with it. */
export interface Finding {
  attribute: Attribute;
  site: Site;
  to: string;
  message: string;
}

/** Fewer sites than this show no habit. */
const LEAST_SITES = 4;

function findingsFor(program: Program, attribute: Attribute, target: Style | undefined, most: number): Finding[] {
  const suggestible = attribute.values.filter((value) => value !== attribute.removal);
  if (suggestible.length < 2 || attribute.unsafe) return [];
  const tallies = target ? (target[attribute.id] ?? []) : talliesOf(program, attribute);
  const findings: Finding[] = [];
  for (const { site, to, count, total } of discrepanciesOf(program, attribute, tallies)) {
    if (findings.length === most) break;
    if (total < LEAST_SITES || to === attribute.removal || vettedEdits(program, site, to) instanceof Refusal) continue;
    const message = `${attribute.name}: ${site.value} here, but ${target ? 'the target' : 'this file'} has ${to} in ${count} of ${total} places`;
    findings.push({ attribute, site, to, message });
  }
  return findings;
}

/** Against the target's habits, or without one the file's own. `most` caps the findings of each attribute. */
export function findingsOf(program: Program, target?: Style, most = Infinity): Finding[] {
  return attributesOf(program.language)
    .flatMap((attribute) => findingsFor(program, attribute, target, most))
    .sort((a, b) => a.site.start - b.site.start);
}

export function withFindingsFixed(program: Program, target?: Style): Draft {
  return inStages(new Draft(program), (attribute) => ({
    attribute,
    steps: (current) => findingsFor(current, attribute, target, Infinity).map(({ site, to }) => stepTo(site, to)),
  }));
}
