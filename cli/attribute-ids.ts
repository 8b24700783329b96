import { Option } from 'commander';
import { attributeFor, ATTRIBUTES } from '../core/attributes/index.ts';
import { UserError } from '../core/errors.ts';

/** `1-23`, `2,20` or `loops,increment`. */
export function attributeIds(text: string): number[] {
  return text.split(',').flatMap((part) => {
    const range = /^(\d+)-(\d+)$/.exec(part.trim());
    if (!range) return attributeFor(part.trim()).id;
    const [from, to] = range.slice(1).map((end) => attributeFor(end).id);
    if (from > to) throw new UserError(`the range ${part} runs backwards`);
    return ATTRIBUTES.map(({ id }) => id).filter((id) => from <= id && id <= to);
  });
}

export function onlyOption(): Option {
  return new Option('--only <ids>', 'only these attributes, like 1-23 or 2,20').argParser(attributeIds);
}
