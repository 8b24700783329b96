import { LANGUAGES } from '../languages';
import type { Attribute } from './attribute';
import { toFor } from './loops/to-for';
import { toWhile } from './loops/to-while';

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
