/** The guided strategy, where only so many attributes may change. */
import type { Attribute } from '../../attributes/attribute.ts';
import { sort } from 'd3-array';
import type { Style } from '../style.ts';
import { disguised } from './disguise.ts';
import { judge, type Judged, type ModelSearch } from './search.ts';

/** Takes the donor's habit for those attributes whose change alone misleads the model most. */
export async function partlyDisguised(search: ModelSearch, donor: Style, moves: number): Promise<Judged> {
  const inDisguise = (attributes: readonly Attribute[]): Promise<Judged> =>
    judge(search, disguised({ ...search, attributes }, donor));
  const margins = new Map<Attribute, number>();
  for (const attribute of search.attributes) {
    const { draft, margin } = await inDisguise([attribute]);
    if (draft.rewritten > 0) margins.set(attribute, margin);
  }
  const ranked = sort(margins, ([, margin]) => -margin).map(([attribute]) => attribute);
  return inDisguise(ranked.slice(0, moves));
}
