import { attributesOf } from '../../core/attributes/index.ts';
import type { Attribute } from '../../core/attributes/attribute.ts';
import type { Language } from '../../core/languages.ts';
import { seededRandom, shuffled, type Random } from '../../core/random.ts';
import { analyse } from '../../core/semantics/program.ts';
import type { Source } from '../../core/source.ts';
import type { Restyled } from '../../core/style/draft.ts';
import { hide } from '../../core/style/hide.ts';
import { imitate } from '../../core/style/imitate.ts';
import { styleOf } from '../../core/style/measure.ts';
import { restyle, rewriteAll } from '../../core/style/restyle.ts';
import type { Exemplar } from './specimen.ts';

/** Something that a user can do to a file. */
export interface Move {
  title: string;
  attributes: readonly Attribute[];
  /** With all of its attributes, or with some, to find the one at fault. */
  apply(source: Source, attributes: readonly Attribute[]): Restyled | Promise<Restyled>;
}

export function chosenAttributes(language: Language, only?: readonly number[]): Attribute[] {
  return attributesOf(language).filter(({ id }) => !only || only.includes(id));
}

export function someExemplars(all: readonly Exemplar[], language: Language, count: number, random: Random): Exemplar[] {
  const alike = all.filter((exemplar) => exemplar.language === language);
  return shuffled(alike, random).slice(0, count);
}

/** To each value of a closed attribute. For an open one, away from the file's own style, and to each exemplar's. */
export function attributeMoves(attribute: Attribute, exemplars: readonly Exemplar[], seed: number): Move[] {
  const { id, values, contrast } = attribute;
  const move = (title: string, apply: Move['apply']): Move => ({
    title: `${id} ${title}`,
    attributes: [attribute],
    apply,
  });
  if (values.length > 0) return values.map((to) => move(`to ${to}`, (source) => rewriteAll(source, attribute, to)));
  const away = move('to its contrast', (source) => {
    const own = styleOf(analyse(source))[id] ?? [];
    return restyle(source, attribute, contrast?.(own, seededRandom(seed), source.language) ?? []);
  });
  const towards = exemplars.map(({ title, style }) =>
    move(`like ${title}`, (source) => restyle(source, attribute, style[id] ?? [])),
  );
  return [away, ...towards];
}

/** Hiding, and imitating each exemplar. */
export function wholeFileMoves(attributes: readonly Attribute[], exemplars: readonly Exemplar[], seed: number): Move[] {
  const idsOf = (some: readonly Attribute[]): number[] => some.map(({ id }) => id);
  const imitations = exemplars.map(({ title, style }): Move => ({
    title: `imitate ${title}`,
    attributes,
    apply: (source, some) => imitate(source, style, { only: idsOf(some) }),
  }));
  return [
    { title: 'hide', attributes, apply: (source, some) => hide(source, { seed, only: idsOf(some) }) },
    ...imitations,
  ];
}
