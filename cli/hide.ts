import { Option, type Command } from 'commander';
import { hide, needStyleOf, STRATEGIES, type HideOptions } from '../core/style/hide.ts';
import { DEFAULT_MOVES } from '../core/style/hiding/tree-search.ts';
import { authorToHide, hideFromModel } from '../model-server/hiding.ts';
import { loadModel } from '../model-server/models/model-file.ts';
import { attributorOf, predict } from '../model-server/prediction.ts';
import { readSources } from './analysis.ts';
import { onlyOption } from './attribute-ids.ts';
import { seedOption, wholeNumber } from './options.ts';
import { addRestylingCommand, restyleAll, type RestylingOptions } from './restyling.ts';

async function run(paths: string[], options: RestylingOptions & HideOptions & { model?: string }): Promise<void> {
  const sources = readSources(paths, options);
  if (options.model === undefined)
    return restyleAll(sources, options, (source, review) => hide(source, { ...options, review }));
  const model = await loadModel(options.model);
  // Before any file is written.
  for (const source of sources) {
    if (options.author === undefined) authorToHide(predict(model, source), undefined, source.path);
    if (options.target !== undefined)
      needStyleOf(attributorOf(model, source.language), options.target, source.language);
  }
  await restyleAll(sources, options, async (source, review) => {
    const hidden = await hideFromModel(model, source, { ...options, review });
    return {
      ...hidden,
      failure: hidden.isHidden ? undefined : `not hidden: ${hidden.author} is still the first candidate`,
    };
  });
}

export function addHide(program: Command): void {
  addRestylingCommand(program, 'hide', "restyle files so that they no longer look like their author's")
    .option('--model <model>', 'the model to mislead; without one nothing is measured')
    .option('--author <me>', 'whom to hide, unless the model attributes the file')
    .addOption(new Option('--strategy <name>', 'how to choose the rewrites').choices(STRATEGIES).default('guided'))
    .option('--target <author>', "aim to pass for this one of the model's authors")
    .option(
      '--moves <n>',
      `change at most this many attributes (default: ${DEFAULT_MOVES} for mcts, else any number)`,
      wholeNumber(1),
    )
    .addOption(onlyOption())
    .addOption(seedOption())
    .action(run);
}
