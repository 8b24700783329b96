import { LANGUAGES } from '../languages.ts';
import type { Attribute } from './attribute.ts';
import { toFor } from './loops/to-for.ts';
import { toWhile } from './loops/to-while.ts';

export const loops: Attribute = {
  id: 20,
  name: 'loops',
  languages: LANGUAGES,
  values: ['for', 'while'],
  sites: ({ tree }) =>
    tree
      .ofType('for_statement', 'while_statement')
      .filter((loop) => loop.startsOutsideMacros)
      .map((loop) => {
        const isFor = loop.type === 'for_statement';
        const { start, end } = loop;
        return { start, end, value: isFor ? 'for' : 'while', rewrite: () => (isFor ? toWhile(loop) : toFor(loop)) };
      }),
};
