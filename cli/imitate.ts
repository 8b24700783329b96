import { Option, type Command } from 'commander';
import { UserError } from '../core/errors.ts';
import type { Source } from '../core/source.ts';
import type { Review } from '../core/style/draft.ts';
import { imitation } from '../core/style/imitate.ts';
import { standInNotes, styleFor, whyNoStyleFor, type Profile } from '../core/style/profile.ts';
import { readLike } from '../files/profile.ts';
import type { Model } from '../model-server/models/model.ts';
import { loadModel } from '../model-server/models/model-file.ts';
import { indexOfAuthor, predict } from '../model-server/prediction.ts';
import { readSources } from './analysis.ts';
import { onlyOption } from './attribute-ids.ts';
import { seedOption } from './options.ts';
import { warn, warnOfLeftOut } from './output.ts';
import { addRestylingCommand, restyleAll, type Outcome, type RestylingOptions } from './restyling.ts';

interface Options extends RestylingOptions {
  like?: string;
  author?: string;
  model?: string;
  only?: number[];
}

interface Target {
  name: string;
  profile: Profile;
  notes: string[];
}

const MERGED =
  "This model's format merges an author's languages, so not all of their habits could be told apart. Train it again to keep them apart.";

async function targetOf({ like, author, include, encoding }: Options, model: Model | undefined): Promise<Target> {
  if (like !== undefined)
    return { name: like, profile: await readLike(like, include, warnOfLeftOut, encoding), notes: [] };
  if (!model || author === undefined) throw new UserError('say whom to imitate: --like PATH, or --author with --model');
  const index = indexOfAuthor(model, author);
  const isMerged = model.hasMergedProfiles && model.languages[index].length > 1;
  return { name: author, profile: model.profiles[index], notes: isMerged ? [MERGED] : [] };
}

async function imitateTarget(
  source: Source,
  { name, profile, notes }: Target,
  review: Review,
  only?: number[],
): Promise<Outcome> {
  const { language } = source;
  // Naming an attribute asks for all that it does.
  const draft = imitation(source, styleFor(profile, language), { only, mayRemove: only !== undefined });
  const restyled = (await review(draft)).result;
  const reason = whyNoStyleFor(profile, language, name);
  if (reason) return { ...restyled, notes: [`The file was left as it is: ${reason}.`] };
  return { ...restyled, notes: [...restyled.notes, ...standInNotes(profile, language, name), ...notes] };
}

async function run(paths: string[], options: Options, command: Command): Promise<void> {
  if (command.getOptionValueSource('seed') === 'cli') warn('--seed has no effect: imitate draws nothing at random');
  const model = options.model === undefined ? undefined : await loadModel(options.model);
  const target = await targetOf(options, model);
  const sources = readSources(paths, options);
  const reasons = sources.map(({ language }) => whyNoStyleFor(target.profile, language, target.name));
  if (reasons[0] && reasons.every(Boolean)) throw new UserError(reasons[0]);
  await restyleAll(sources, options, async (source, review) => {
    const restyled = await imitateTarget(source, target, review, options.only);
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
