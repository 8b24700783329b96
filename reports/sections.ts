import { max } from 'd3-array';
import { counted, percent } from '../core/numbers.ts';
import type { Source } from '../core/source.ts';
import type { Change } from '../core/style/effects.ts';
import { headlineOf, labelOf, MEMORY, namesSomeone, type Prediction } from '../core/verdicts.ts';
import type { Evidence, Findings, FunctionPrediction, Unchecked } from '../model-server/protocol.ts';
import { leftOutSections } from './left-out.ts';
import { predictionIn, type Answer, type Bar, type Block, type Section } from './report.ts';
import { weaknessSections } from './weakness.ts';

const LONGEST_QUOTE = 70;

const UNCHECKED: Record<Unchecked, string> = {
  'too-short': 'The file is too short for the model to judge, so it was not checked.',
  'no-rivals': 'The model knows no other author who writes this language, so the file was not checked.',
  'no-author': 'The model names nobody, so say whose file it is to check it.',
};

function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE - 1).toWellFormed()}…` : text;
}

export function describeChange({ name, from, to }: Omit<Change, 'move'>): string {
  const [old, fresh] = [from, to].map((values) => shortened(values.join(', ')));
  if (old && fresh) return `${name}: ${old} → ${fresh}`;
  return old ? `${name}: without ${old}` : fresh ? `${name}: with ${fresh}` : name;
}

function bars(title: string | undefined, all: Bar[]): Block[] {
  return all.length > 0 ? [{ kind: 'bars', title, bars: all }] : [];
}

function describeFit(fitsClaim: Prediction['fitsClaim'], claimed: string): string {
  const range = `the usual range of ${claimed}`;
  if (fitsClaim === undefined) return `It can't be tested against ${range}.`;
  if (fitsClaim === null) return `The model can't tell whether it fits ${range}.`;
  return `It ${fitsClaim ? 'fits' : 'does not fit'} ${range}.`;
}

function verdictBlocks(prediction: Prediction, claimed?: string): Block[] {
  const { trainedOn, fitsClaim, candidates } = prediction;
  const named = namesSomeone(prediction) ? candidates : [];
  const blocks = bars(
    undefined,
    named.map(({ author, probability }) => ({ label: author, share: probability, figure: percent(probability) })),
  );
  if (claimed !== undefined)
    blocks.push({ kind: 'text', text: describeFit(fitsClaim, claimed), isWarning: fitsClaim === false });
  if (trainedOn) blocks.push({ kind: 'text', text: MEMORY, isWarning: true });
  return blocks;
}

function evidenceBlocks({ author, runnerUp, lines, habits }: Evidence): Block[] {
  const largest = max([...lines, ...habits], ({ share }) => share) ?? 1;
  const bar = (label: string, share: number, place = ''): Bar => ({
    label,
    share: share / largest,
    // A share is no probability, and may pass 1.
    figure: share > 0.99 ? `${Math.round(100 * share)}%` : percent(share),
    note: [place, share > 1 && `${runnerUp} leads without it`].filter(Boolean).join('; '),
  });
  const lineBars = lines.map(({ line, lastLine, text, share }, index): Bar => {
    const place = line === lastLine ? `${line}` : `${line}-${lastLine}`;
    return {
      // A report that hides names has no text.
      ...bar(shortened(text) || `line ${place}`, share, text && `line ${place}`),
      action: { title: `Line ${place}`, kind: 'line', index },
    };
  });
  return [
    ...bars(`Lines for ${author} and against ${runnerUp}, by the share of the lead that goes without them`, lineBars),
    ...bars(
      `Habits, by the share that goes if they become ${runnerUp}'s`,
      habits.map((habit) => bar(describeChange(habit), habit.share)),
    ),
  ];
}

function functionBlocks(functions: readonly FunctionPrediction[]): Block[] {
  const barOf = (one: FunctionPrediction): Bar => {
    const probability = namesSomeone(one) ? one.candidates[0].probability : 0;
    return {
      label: `${one.name}: ${labelOf(one)}`,
      share: probability,
      figure: '',
      note: `lines ${one.line}-${one.lastLine}`,
    };
  };
  return bars('Each function, judged alone', functions.map(barOf));
}

function flipBlock({ author, flip }: Findings): Block {
  if (!flip)
    return {
      kind: 'text',
      text: `No rewrites were found that put someone before ${author}. A longer search may find some.`,
    };
  if (flip.changes.length === 0) return { kind: 'text', text: `${author} is not the first candidate as it is.` };
  const steps = flip.changes.map(describeChange).join('; ');
  const text = `${counted(flip.changes.length, 'rewrite')} can put ${flip.first} before ${author}, the fewest found: ${steps}.`;
  return { kind: 'text', text, action: { title: 'Apply these', kind: 'flip', index: 0 } };
}

function robustnessBlocks(findings: Findings): Block[] {
  const { author, probability, rewrites, habits, passesFor, rivalsTried } = findings;
  const habitBars = habits.map(({ name, values, effect }) => ({
    label: values.length > 0 ? `${name}: ${shortened(values.join(', '))}` : name,
    share: effect / habits[0].effect,
    figure: effect.toFixed(1),
  }));
  const rewriteBars = rewrites.map((rewrite, index): Bar => ({
    label: describeChange(rewrite),
    share: rewrite.probability,
    figure: percent(rewrite.probability),
    note: rewrite.first === author ? undefined : `${rewrite.first} comes first`,
    action: { title: 'Apply', kind: 'rewrite', index },
  }));
  const passing = passesFor.length > 0 ? `can pass for ${passesFor.join(', ')}` : 'passes for none of them';
  return [
    flipBlock(findings),
    { kind: 'text', text: `Restyled as each of the ${rivalsTried} nearest other authors, it ${passing}.` },
    ...bars(`The habits that give ${author} away, by their part in the lead (log odds)`, habitBars),
    ...bars(`The probability of ${author}, now ${percent(probability)}, after each rewrite alone`, rewriteBars),
    { kind: 'text', text: 'This measures one model. Another model, or a reader, may see what this one misses.' },
  ];
}

export function sectionOf(answer: Answer, sources: readonly Source[] = []): Section {
  const { file, rank, group, claimed, evidence, functions, robustness, unchecked } = answer;
  const prediction = predictionIn(answer);
  const subject = rank === undefined ? file : `${rank}. ${claimed}, ${group} (${file})`;
  const blocks = [
    ...(prediction ? verdictBlocks(prediction, claimed) : []),
    ...(evidence ? evidenceBlocks(evidence) : []),
    ...functionBlocks(functions ?? []),
    ...(robustness ? robustnessBlocks(robustness) : []),
    ...sources.map((source): Block => ({ kind: 'source', source, marks: evidence?.lines ?? [] })),
  ];
  if (unchecked) blocks.unshift({ kind: 'text', text: UNCHECKED[unchecked] });
  return {
    heading: `${subject}: ${prediction ? headlineOf(prediction) : 'not judged'}`,
    blocks,
  };
}

/** One bar for each answer, to stand above their sections. */
export function overviewOf(answers: readonly Answer[]): Section {
  const barOf = (answer: Answer): Bar => {
    const { file, rank, claimed, group, claimProbability, fitsClaim } = answer;
    const prediction = predictionIn(answer);
    const note = prediction ? labelOf(prediction) : 'not judged';
    if (rank === undefined) {
      const share = prediction && namesSomeone(prediction) ? prediction.candidates[0].probability : 0;
      return { label: file, share, figure: '', note };
    }
    const figure = claimProbability === undefined ? '' : percent(claimProbability);
    return {
      label: `${rank}. ${claimed}, ${group}`,
      share: claimProbability ?? 0,
      figure,
      note:
        fitsClaim === false ? `does not fit; ${note}` : fitsClaim === null ? `can't tell if it fits; ${note}` : note,
    };
  };
  const isAudit = answers[0]?.rank !== undefined;
  return {
    heading: isAudit ? 'Submissions, those first that least fit their claimed author' : 'Overview',
    blocks: bars(
      isAudit ? "The claimed author's probability, by a model that has not seen the assignment" : undefined,
      answers.map(barOf),
    ),
  };
}

export const wasRead = ({ leftOut }: Answer): boolean => leftOut === undefined;

/** What stands above the answers' own sections. Who was left out comes first, where a long list can't hide it. */
export function openingOf(answers: readonly Answer[]): Section[] {
  const read = answers.filter(wasRead);
  return [...weaknessSections(answers), ...leftOutSections(answers), ...(read.length > 1 ? [overviewOf(read)] : [])];
}

export function auditSections(answers: readonly Answer[], mostInFull: number): Section[] {
  const inFull = answers.filter(wasRead).slice(0, mostInFull);
  return [...openingOf(answers), ...inFull.map((answer) => sectionOf(answer))];
}
