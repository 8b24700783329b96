import { programOf } from '../semantics/program.ts';
import { addIncludes } from '../semantics/standard/inclusion.ts';
import { provide } from '../semantics/standard/provide.ts';
import { vet } from '../style/vet.ts';
import type { Node } from '../syntax/node.ts';
import type { Rewrite } from './attribute.ts';

/** Gives the text for a name of the library, such as `malloc` or `std::cout`. */
export type Speller = (name: string) => string;

/** A rewrite that writes standard names at `place`, together with the `#include`s that they need. */
export function withStandardNames(place: Node, write: (spell: Speller) => Rewrite): Rewrite {
  const program = programOf(place);
  const headers = new Set<string>();
  const rewrite = write((name) => {
    const { spelling, header } = provide(name, place);
    if (header) headers.add(header);
    return spelling;
  });
  if (headers.size === 0) return rewrite;
  // The liberty is for the new lines only, so the other edits are vetted without it first.
  vet(program, rewrite);
  return {
    ...rewrite,
    edits: [addIncludes(program, [...headers]), ...rewrite.edits],
    liberties: [...(rewrite.liberties ?? []), 'directives'],
  };
}
