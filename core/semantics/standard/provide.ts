import { need } from '../../refusal.ts';
import type { Node } from '../../syntax/node.ts';
import { mayInheritUnseen } from '../inheritance.ts';
import { enclosingClass, lookUp } from '../lookup.ts';
import { programOf } from '../program.ts';
import { isStdName } from '../standard-library.ts';
import { guaranteedBy, homesOf } from './homes.ts';
import { needNoClash, prefersCHeaders, standardIncludes } from './inclusion.ts';
import { isOverloadedForNumbers } from './overloads.ts';
import { seesStd } from './usage.ts';

export interface Provision {
  /** With `std::` where the file needs it. */
  spelling: string;
  /** The header to add, unless the file has it. */
  header?: string;
}

/** What it takes to write a name of the C or C++ library at a place. Refuses if it would mean something else there. */
export function provide(name: string, place: Node): Provision {
  const program = programOf(place);
  const homes = homesOf(name, program.language);
  need(homes.length > 0, `the header that declares \`${name}\` is not known`);
  need(!program.preprocessed.macros.has(name), `\`${name}\` is a macro`);
  const isFromC = homes.some((home) => home.endsWith('.h'));
  const body = program.language === 'cpp' ? enclosingClass(place) : undefined;
  const isHidden = lookUp(name, place) !== undefined || (body !== undefined && mayInheritUnseen(body, name, 'value'));
  need(!isHidden || !isFromC, `the program has its own \`${name}\``);
  const needsStd = program.language === 'cpp' && (!isFromC || isOverloadedForNumbers(name)) && isStdName(name);
  const spelling = needsStd && (isHidden || !seesStd(place)) ? `std::${name}` : name;
  const earlier = standardIncludes(program).filter(({ directive }) => !directive.branch && directive.end < place.start);
  if (homes.some(guaranteedBy(earlier.map((include) => include.name)))) return { spelling };
  const fitting = homes.filter((home) => home.endsWith('.h') === (!needsStd && prefersCHeaders(program)));
  const header = fitting.find((home) => /std(def|int)/.test(home)) ?? fitting[0] ?? homes[0];
  needNoClash(program, header);
  return { spelling, header };
}
