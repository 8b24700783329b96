import { Option, type Command } from 'commander';
import { UserError } from '../core/errors';
import type { Source } from '../core/source';
import { imitate } from '../core/style/imitate';
import type { Style } from '../core/style/style';
import { readLike, styleFor } from '../files/profile';
import type { Model } from '../model-server/models/model';
import { loadModel } from '../model-server/models/model-file';
import { indexOfAuthor, predict } from '../model-server/prediction';
import { readSources } from './analysis';
import { onlyOption } from './attribute-ids';
import { seedOption } from './options';
import { warnOfLeftOut } from './output';
import { addRestylingCommand, restyleAll, type RestylingOptions } from './restyling';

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
