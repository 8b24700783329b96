/** Finds the rewrites that a compiler rejects, and restyles again without them. */
import { applyEdits } from '../syntax/edits.ts';
import { Draft, type Refused } from './draft.ts';
import { editsOf, keyOf, originalLine, type History, type Pass, type Taken } from './history.ts';

/** Gives the first error in a text, or nothing if it compiles. */
export type Compile = (text: string) => Promise<string | undefined>;

/** Past this many compiles for one pass, a group of steps that fails is dropped whole. */
const MOST_COMPILES_PER_PASS = 24;
/** An attribute that is rejected in this many passes is not tried again. */
const MOST_FAILURES_PER_ATTRIBUTE = 3;

const REJECTED = 'the compiler rejects the result';

interface Failure {
  /** The index of a pass that turns a text that compiles into one that does not. */
  at: number;
  before: string;
}

async function failingPass({ text, passes }: History, compile: Compile): Promise<Failure> {
  const texts = [text];
  for (const pass of passes) texts.push(applyEdits(texts[texts.length - 1], editsOf(pass)));
  let good = 0;
  let bad = passes.length;
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (await compile(texts[middle])) bad = middle;
    else good = middle;
  }
  return { at: good, before: texts[good] };
}

/** The steps of a pass that the compiler rejects, found by halving, each with its error. */
async function guiltySteps(before: string, pass: Pass, compile: Compile): Promise<Map<Taken, string>> {
  const guilty = new Map<Taken, string>();
  const innocent: Taken[] = [];
  let compiles = 0;
  async function sortOut(steps: Pass): Promise<void> {
    compiles++;
    const error = await compile(applyEdits(before, editsOf([...innocent, ...steps])));
    if (error === undefined) return void innocent.push(...steps);
    if (steps.length === 1 || compiles > MOST_COMPILES_PER_PASS) {
      for (const step of steps) guilty.set(step, error);
      return;
    }
    const half = steps.length >> 1;
    await sortOut(steps.slice(0, half));
    await sortOut(steps.slice(half));
  }
  await sortOut(pass);
  return guilty;
}

/**
 * The original must compile, and then so does the result. Later passes build on a rejected step, so the goals are
 * pursued again from the start. `compile` is asked about some texts twice, and should remember its answers.
 */
export async function repaired(failed: Draft, compile: Compile): Promise<Draft> {
  const { text, goals } = failed.history;
  const original = failed.program.withText(text);
  const rejected = new Set<string>();
  const refused: Refused[] = [];
  const failures = new Map<number, number>();
  const isStillTried = (id: number): boolean => (failures.get(id) ?? 0) < MOST_FAILURES_PER_ATTRIBUTE;
  let draft = failed;
  while (await compile(draft.program.source.text)) {
    const { at, before } = await failingPass(draft.history, compile);
    const passes = draft.history.passes.slice(0, at);
    const guilty = await guiltySteps(before, draft.history.passes[at], compile);
    for (const [step, error] of guilty) {
      rejected.add(keyOf(passes, step));
      const line = originalLine({ text, passes }, step.start);
      refused.push({ attribute: step.attribute, line, reason: `${REJECTED}: ${error}`, byCompiler: true });
    }
    for (const attribute of new Set(guilty.keys().map((step) => step.attribute))) {
      failures.set(attribute, (failures.get(attribute) ?? 0) + 1);
      if (!isStillTried(attribute))
        refused.push({ attribute, line: 1, reason: `${REJECTED} too often, so no more was tried`, byCompiler: true });
    }
    draft = new Draft(original, { rejected, refused });
    for (const stage of goals) draft = draft.pursue(stage.filter(({ attribute }) => isStillTried(attribute.id)));
  }
  return draft;
}
