import type { Command } from 'commander';
import { attributeFor } from '../core/attributes/index.ts';
import { needValue, withValue } from '../core/style/restyle.ts';
import { readSources } from './analysis.ts';
import { addRestylingCommand, restyleAll, type RestylingOptions } from './restyling.ts';

async function run(paths: string[], options: RestylingOptions & { attribute: string; to: string }): Promise<void> {
  const attribute = attributeFor(options.attribute);
  needValue(attribute, options.to);
  await restyleAll(readSources(paths, options), options, async (source, review) => {
    const draft = await review(withValue(source, attribute, options.to));
    return draft.result;
  });
}

export function addRewrite(program: Command): void {
  addRestylingCommand(program, 'rewrite', 'give one attribute one value throughout')
    .requiredOption('--attribute <id>', 'its number or name, as "ropgen attributes" lists them')
    .requiredOption('--to <value>', 'the value')
    .action(run);
}
