import { setImmediate as letOthersRun } from 'node:timers/promises';
import {
  CodeActionKind,
  CodeActionTriggerKind,
  type CancellationToken,
  type CodeAction,
  type CodeActionParams,
} from 'vscode-languageserver/node';
import type { Finding } from '../core/style/findings.ts';
import { withFindingsFixed } from '../core/style/findings.ts';
import { isSameSite } from '../core/style/measure.ts';
import { choiceOf, choicesAt, type Choice } from '../core/style/offers.ts';
import { SILENCER } from '../core/style/silencing.ts';
import { editsBetween } from '../core/syntax/line-edits.ts';
import { lineBreakOf } from '../core/syntax/lines.ts';
import { diagnosticOf, markOf, type Diagnostics } from './diagnostics.ts';
import type { Snapshot } from './documents.ts';
import type { Command, Commands } from './protocol.ts';
import { rewriteAction } from './rewrite-actions.ts';
import type { Services } from './services.ts';

const RESTYLE = `${CodeActionKind.RefactorRewrite}.ropgen`;
const WHOLE_FILE = `${CodeActionKind.Source}.ropgen`;
const FIX_ALL = `${CodeActionKind.SourceFixAll}.ropgen`;
export const ACTION_KINDS = [CodeActionKind.QuickFix, RESTYLE, WHOLE_FILE, FIX_ALL];

/** A selection may hold hundreds of hints. */
const MOST_QUICK_FIXES = 8;

function commandAction<Name extends Command>(
  title: string,
  kind: string,
  command: Name,
  argument: Commands[Name],
): CodeAction {
  return { title, kind, command: { title, command, arguments: [argument] } };
}

/** At the end of the file, where a comment moves no line and can stand in no macro or string. */
function silencing(snapshot: Snapshot, { attribute }: Finding): CodeAction {
  const { text } = snapshot.source;
  const lineBreak = lineBreakOf(text);
  const gap = /(?<!\\[ \t]*\r?)\n$/.test(text) ? '' : lineBreak.repeat(/\\\s*$/.test(text) ? 2 : 1);
  const edit = snapshot.workspaceEdit([
    { start: text.length, end: text.length, text: `${gap}/* ${SILENCER} ${attribute.name} */${lineBreak}` },
  ]);
  return { title: `Turn off hints about ${attribute.name} in this file`, kind: CodeActionKind.QuickFix, edit };
}

function quickFixes(services: Services, snapshot: Snapshot, finding: Finding, all: readonly Finding[]): CodeAction[] {
  const { attribute } = finding;
  const diagnostics = [diagnosticOf(snapshot, finding)];
  const one = { ...rewriteAction(services, snapshot, choiceOf(finding), CodeActionKind.QuickFix), diagnostics };
  const silence = silencing(snapshot, finding);
  if (!all.some((other) => other !== finding && other.attribute === attribute)) return [one, silence];
  const argument = { uri: snapshot.uri, attribute: attribute.id };
  const title = `Fix every hint about ${attribute.name}`;
  return [one, commandAction(title, CodeActionKind.QuickFix, 'ropgen.server.fixAll', argument), silence];
}

/** In the editor's own request, since a save does not wait for a job. */
async function fixingAll({ targets, dialogs }: Services, snapshot: Snapshot): Promise<CodeAction[]> {
  const rules = await targets.rulesForFixing(snapshot);
  if ('reason' in rules) {
    dialogs.log(`Nothing was fixed in ${snapshot.uri}. ${rules.reason}`);
    return [];
  }
  const edits = editsBetween(snapshot.source.text, withFindingsFixed(snapshot.program, rules).program.source.text);
  return edits.length > 0
    ? [{ title: 'Fix every RoPGen hint', kind: FIX_ALL, edit: snapshot.workspaceEdit(edits) }]
    : [];
}

/** Quick fixes for the hints in a range, refactorings for any site at its start, and the two whole-file actions. */
export async function codeActions(
  services: Services,
  diagnostics: Diagnostics,
  { textDocument: { uri }, range, context }: CodeActionParams,
  token: CancellationToken,
): Promise<CodeAction[]> {
  const { documents, dialogs, capabilities } = services;
  // Someone who has every linter fix on save has not thereby asked to be restyled, so it must be named.
  const fixesAll = context.only?.includes(FIX_ALL);
  if (fixesAll) documents.refresh(uri);
  const snapshot = await documents.snapshot(uri);
  if (!snapshot || snapshot.isTooLarge) return [];
  const wants = (kind: string): boolean => context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? true;
  const { start, end } = snapshot.offsetsOf(range);
  const actions: CodeAction[] = [];

  /** Adds the actions for each item, and lets keystrokes through between them. */
  const add = async <T>(items: readonly T[], actionsOf: (item: T) => CodeAction[]): Promise<void> => {
    for (const item of items) {
      if (token.isCancellationRequested || !documents.isCurrent(snapshot)) return;
      actions.push(...actionsOf(item));
      await letOthersRun();
    }
  };

  try {
    const all = wants(CodeActionKind.QuickFix) ? diagnostics.findings(snapshot) : [];
    const fixes = all
      .filter(({ site }) => site.start <= end && start <= markOf(snapshot, site).end)
      .slice(0, MOST_QUICK_FIXES);
    await add(fixes, (finding) => quickFixes(services, snapshot, finding, all));

    // Editors ask at every move of the cursor. Refactorings wait until the user does.
    if (wants(RESTYLE) && !snapshot.isMisread && context.triggerKind !== CodeActionTriggerKind.Automatic) {
      const isFix = ({ attribute, site, to }: Choice): boolean =>
        fixes.some((fix) => fix.attribute === attribute && isSameSite(fix.site, site) && fix.to === to);
      const choices = choicesAt(snapshot.program, start).filter((choice) => !isFix(choice));
      await add(choices, (choice) => [rewriteAction(services, snapshot, choice, RESTYLE)]);
    }
    if (fixesAll) actions.push(...(await fixingAll(services, snapshot)));
  } catch (error) {
    // Half-typed code must not bring up an error.
    dialogs.logError(error);
  }
  if (wants(WHOLE_FILE)) {
    actions.push(
      commandAction('Imitate author…', WHOLE_FILE, 'ropgen.server.imitate', { uri }),
      commandAction('Hide my style', WHOLE_FILE, 'ropgen.server.hide', { uri }),
    );
  }

  if (!documents.isCurrent(snapshot)) return [];
  const showsDisabled = capabilities.textDocument?.codeAction?.disabledSupport;
  const isRepeat = ({ title, diagnostics: own, kind }: CodeAction, at: number): boolean =>
    !own && kind !== RESTYLE && actions.findIndex((other) => other.title === title) < at;
  return actions.filter((action, at) => (showsDisabled || !action.disabled) && !isRepeat(action, at));
}
