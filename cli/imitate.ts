import { Option, type Command } from 'commander';
import { UserError } from '../core/errors.ts';
import type { Source } from '../core/source.ts';
import { imitate } from '../core/style/imitate.ts';
import type { Style } from '../core/style/style.ts';
import { readLike, styleFor } from '../files/profile.ts';
import type { Model } from '../model-server/models/model.ts';
import { loadModel } from '../model-server/models/model-file.ts';
import { indexOfAuthor, predict } from '../model-server/prediction.ts';
import { readSources } from './analysis.ts';
import { onlyOption } from './attribute-ids.ts';
import { seedOption } from './options.ts';
import { warnOfLeftOut } from './output.ts';
import { addRestylingCommand, restyleAll, type RestylingOptions } from './restyling.ts';

interface Options extends RestylingOptions {
  like?: string;
  author?: string;
  model?: string;
  only?: number[];
}

async function targetOf(options: Options, model: Model | undefined): Promise<(source: Source) => Style> {
  if (options.like !== undefined) {
    const profile = await readLike(options.like, options.include, warnOfLeftOut);
    return ({ language }) => styleFor(profile, language);
  }
  if (!model || options.author === undefined)
    throw new UserError('say whom to imitate: --like PATH, or --author with --model');
  const style = model.profiles[indexOfAuthor(model, options.author)];
  return () => style;
}

async function run(paths: string[], options: Options): Promise<void> {
  const model = options.model === undefined ? undefined : await loadModel(options.model);
  const targetFor = await targetOf(options, model);
  await restyleAll(readSources(paths, options), options, (source) => {
    const restyled = imitate(source, targetFor(source), options);
    return model
      ? { ...restyled, before: predict(model, source), after: predict(model, { ...source, text: restyled.text }) }
      : restyled;
  });
}

export function addImitate(program: Command): void {
  addRestylingCommand(program, 'imitate', "restyle files to look like someone else's")
    .addOption(new Option('--like <path>', 'the style of a file, a folder or a profile').conflicts('author'))
    .option('--author <name>', "the style of one of the model's authors")
    .option('--model <model>', 'also gives the prediction before and after')
    .addOption(onlyOption())
    .addOption(seedOption().hideHelp())
    .action(run);
}
