import { shuffled, type Random } from '../../random.ts';
import type { Tally } from '../../style/style.ts';
import { words } from '../../syntax/keywords.ts';
import type { Role } from './roles.ts';

/** Names that anybody might pick. */
const COMMON: Record<Role, string> = {
  counter: 'i j k idx pos step row col it turn round cursor slot level',
  element: 'item entry elem each member piece candidate part',
  count: 'n m total limit amount bound width height length extent span quota',
  result: 'res ans best outcome answer acc sum score tally output',
  flag: 'ok flag found done valid good possible seen changed',
  text: 's str word line text name label buffer phrase token',
  collection: 'a arr values items table grid cells list store nums records pool entries memo marks chain heap row',
  object: 'obj node ref cur handle target source helper unit state holder context subject owner',
  value: `x y z v w p q tmp val cur num lo hi mid first second delta base offset key prev left right low high start finish
    rest gap weight cost amount factor extra spare part piece mark rank depth`,
  constant: 'LIMIT BOUND MAXIMUM CAPACITY BIG SMALL TOLERANCE MODULUS CEILING THRESHOLD EXTENT MARGIN',
  function: `solve work process compute calc run handle build prepare update check search visit evaluate perform apply go
    walk helper finish collect examine adjust resolve produce inspect derive`,
};

const VARIANTS = ['', '1', '2', '3'];

export function commonNames(role: Role): string[] {
  return [...words(COMMON[role])];
}

/** Common names that the file does not use, with numbered variants for a file that needs many. */
export function otherNames(own: readonly Tally[], random: Random): Tally[] {
  const used = new Set(own.map(({ value }) => value));
  return (Object.keys(COMMON) as Role[]).flatMap((role) => {
    const names = shuffled(commonNames(role), random);
    return VARIANTS.flatMap((suffix) => names.map((name) => name + suffix))
      .filter((value) => !used.has(value))
      .map((value, rank, all) => ({ value, role, count: all.length - rank }));
  });
}
