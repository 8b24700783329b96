import { attributesOf } from '../attributes/index.ts';
import type { Attribute, Site } from '../attributes/attribute.ts';
import { Refusal } from '../refusal.ts';
import type { Program } from '../semantics/program.ts';
import { discrepanciesOf } from './discrepancies.ts';
import { Draft } from './draft.ts';
import { inStages } from './imitate.ts';
import { talliesOf } from './measure.ts';
import { vettedEdits } from './offers.ts';
import { stepTo } from './restyle.ts';
import { isSilenced } from './silencing.ts';
import type { Style } from './style.ts';

export interface Mark {
  attribute: Attribute;
  site: Site;
  message: string;
}

/** A site that departs from a habit, and can safely be brought in line with it. */
export interface Finding extends Mark {
  to: string;
}

/** What a file is held to. Plain JSON. */
export interface Rules {
  /** Without one, the file's own habits. */
  target?: Style;
  /** By attribute, a value that outranks any habit. */
  pinned?: Record<number, string>;
  off?: readonly number[];
}

/** Fewer sites than this show no habit. */
const LEAST_SITES = 4;

/** No finding takes something away for good, or changes what a program does. */
export function suggestibleValues({ values, removal, unsafe }: Attribute): string[] {
  const suggestible = values.filter((value) => value !== removal);
  return suggestible.length < 2 || unsafe ? [] : suggestible;
}

function findingsFor(program: Program, attribute: Attribute, { target, pinned, off }: Rules, most: number): Finding[] {
  const { id, name, removal } = attribute;
  if (suggestibleValues(attribute).length === 0 || off?.includes(id)) return [];
  const wanted = pinned?.[id];
  const tallies = wanted
    ? [{ value: wanted, count: LEAST_SITES }]
    : target
      ? (target[id] ?? [])
      : talliesOf(program, attribute);
  const findings: Finding[] = [];
  for (const { site, to, count, total } of discrepanciesOf(program, attribute, tallies)) {
    if (findings.length === most) break;
    if (total < LEAST_SITES || to === removal || isSilenced(program, attribute, site.start)) continue;
    if (vettedEdits(program, site, to) instanceof Refusal) continue;
    const habit = wanted
      ? `the configuration asks for ${to}`
      : `${target ? 'the target' : 'this file'} has ${to} in ${count} of ${total} places`;
    findings.push({ attribute, site, to, message: `${name}: ${site.value} here, but ${habit}` });
  }
  return findings;
}

/** `most` caps the findings of each attribute. */
export function findingsOf(program: Program, rules: Rules = {}, most = Infinity): Finding[] {
  return attributesOf(program.language)
    .flatMap((attribute) => findingsFor(program, attribute, rules, most))
    .sort((a, b) => a.site.start - b.site.start);
}

export function withFindingsFixed(program: Program, rules: Rules = {}): Draft {
  return inStages(new Draft(program), (attribute) => ({
    attribute,
    steps: (current) => findingsFor(current, attribute, rules, Infinity).map(({ site, to }) => stepTo(site, to)),
  }));
}
