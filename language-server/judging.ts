/** The commands and requests that say more of a document's author than the status item does. */
import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { CancellationToken, CodeLens } from 'vscode-languageserver/node';
import { functionsOf } from '../core/semantics/functions.ts';
import { labelOf, NOT_PROOF, summaryOf } from '../core/verdicts.ts';
import { PartsRequest, PredictRequest } from '../model-server/protocol.ts';
import { pageOf } from '../reports/html.ts';
import { auditSections, sectionOf } from '../reports/sections.ts';
import type { Block, Section } from '../reports/report.ts';
import { textOf } from '../reports/text.ts';
import type { Snapshot } from './documents.ts';
import type { Commands, Explanation, Outcome } from './protocol.ts';
import { whoIsTheUser } from './restyle.ts';
import { snapshotOf, type CommandContext, type Services } from './services.ts';
import { modelOf, neededModel } from './settings.ts';
import { needTrustForGit } from './training.ts';

const NONCE = randomUUID();
const MOST_AUDITED_IN_FULL = 25;

const nameOf = ({ uri }: Snapshot): string => basename(decodeURIComponent(uri));

/** An editor that can't show a page gets its text in the log. */
function outcomeOf(sections: Section[], title: string): Outcome {
  const [headline, ...details] = sections.flatMap(textOf);
  return { level: 'info', headline, notes: [NOT_PROOF], details, page: pageOf(sections, { title, nonce: NONCE }) };
}

export async function attribute(
  context: CommandContext,
  { uri, range }: Commands['ropgen.server.predict'],
): Promise<Outcome> {
  const snapshot = await snapshotOf(context, uri);
  const { source } = snapshot;
  const parts = [range ? snapshot.offsetsOf(range) : { start: 0, end: source.text.length }];
  const [prediction] = await context.models.ask(PartsRequest, { model: neededModel(snapshot.settings), source, parts });
  const headline = `${range ? 'The selection' : nameOf(snapshot)}: ${summaryOf(prediction)}.`;
  return {
    level: 'info',
    headline,
    notes: [NOT_PROOF],
    details: textOf(sectionOf({ file: '', ...prediction })).slice(1),
  };
}

function withoutButtons(block: Block): Block {
  if (block.kind === 'bars') return { ...block, bars: block.bars.map((bar) => ({ ...bar, action: undefined })) };
  return block.kind === 'text' ? { ...block, action: undefined } : block;
}

function outdatedPageOf(section: Section, title: string): string {
  const warning: Block = {
    kind: 'text',
    text: 'These figures are out of date: the file or the model has changed since.',
    isWarning: true,
    action: { title: 'Check Again', kind: 'recheck', index: 0 },
  };
  return pageOf([{ ...section, blocks: [warning, ...section.blocks.map(withoutButtons)] }], { title, nonce: NONCE });
}

export async function check(
  context: CommandContext,
  { uri, author: given }: Commands['ropgen.server.check'],
): Promise<Outcome | undefined> {
  const snapshot = await snapshotOf(context, uri);
  const model = neededModel(snapshot.settings);
  const author = given ?? (await whoIsTheUser(context, snapshot, "check the model's first candidate"));
  if (author === undefined) return undefined;
  const { stamp } = snapshot;
  const checked = await context.runJob('check', { model, source: snapshot.source, author: author ?? undefined });
  const { rewrites = [], flip, author: checkedFor } = checked.robustness ?? {};
  const moves = { rewrite: rewrites.map(({ move }) => [move]), flip: [flip?.changes.map(({ move }) => move) ?? []] };
  const section = sectionOf({ file: nameOf(snapshot), ...checked });
  const title = 'Robustness';
  return {
    ...outcomeOf([section], title),
    suggestions: { author: checkedFor, moves, stamp, outdatedPage: outdatedPageOf(section, title) },
  };
}

export async function audit(context: CommandContext, sources: Commands['ropgen.server.audit']): Promise<Outcome> {
  needTrustForGit(context, sources);
  const answers = await context.runJob('audit', sources);
  return outcomeOf(auditSections(answers, MOST_AUDITED_IN_FULL), 'Audit');
}

/** The candidates come at once. The evidence takes a job. */
export async function explain(
  { documents, models }: Services,
  uri: string,
  withEvidence: boolean,
  token: CancellationToken,
): Promise<Explanation | null> {
  const snapshot = await documents.snapshot(uri);
  const model = snapshot && !snapshot.isTooLarge && modelOf(snapshot.settings);
  if (!model) return null;
  const { source, version } = snapshot;
  const prediction = await models.ask(PredictRequest, { model, source });
  const evidence = withEvidence ? await models.run('evidence', { model, source }, token) : undefined;
  const page = pageOf([sectionOf({ file: nameOf(snapshot), ...prediction, evidence })], { nonce: NONCE });
  return { version, page, lines: evidence?.lines.map(({ line, lastLine }) => ({ line, lastLine })) ?? [] };
}

export async function codeLenses({ documents, models }: Services, uri: string): Promise<CodeLens[]> {
  const snapshot = await documents.snapshot(uri);
  const model = snapshot?.settings.codeLenses && !snapshot.isTooLarge && modelOf(snapshot.settings);
  if (!model) return [];
  const parts = functionsOf(snapshot.sketch);
  const predictions = await models.ask(PartsRequest, { model, source: snapshot.source, parts });
  return predictions.flatMap((prediction, at) => {
    const range = snapshot.rangeOf(parts[at]);
    const command = { title: labelOf(prediction), command: 'ropgen.server.predict', arguments: [{ uri, range }] };
    return prediction.verdict === 'too-short' ? [] : { range: { start: range.start, end: range.start }, command };
  });
}
