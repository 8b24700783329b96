import { setImmediate as letOthersRun } from 'node:timers/promises';
import {
  CodeActionKind,
  CodeActionTriggerKind,
  type CancellationToken,
  type CodeAction,
  type CodeActionParams,
} from 'vscode-languageserver/node';
import type { Finding } from '../core/style/findings';
import { choiceOf, choicesAt, type Choice } from '../core/style/offers';
import { diagnosticOf, markOf, type Diagnostics } from './diagnostics';
import type { Snapshot } from './documents';
import type { Command, Commands } from './protocol';
import { rewriteAction } from './rewrite-actions';
import type { Services } from './services';

const RESTYLE = `${CodeActionKind.RefactorRewrite}.ropgen`;
const WHOLE_FILE = `${CodeActionKind.Source}.ropgen`;
export const ACTION_KINDS = [CodeActionKind.QuickFix, RESTYLE, WHOLE_FILE];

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

function quickFixes(services: Services, snapshot: Snapshot, finding: Finding, all: readonly Finding[]): CodeAction[] {
  const { attribute } = finding;
  const diagnostics = [diagnosticOf(snapshot, finding)];
  const one = { ...rewriteAction(services, snapshot, choiceOf(finding), CodeActionKind.QuickFix), diagnostics };
  if (!all.some((other) => other !== finding && other.attribute === attribute)) return [one];
  const argument = { uri: snapshot.uri, attribute: attribute.id };
  const title = `Fix every hint about ${attribute.name}`;
  return [one, commandAction(title, CodeActionKind.QuickFix, 'ropgen.server.fixAll', argument)];
}

/** Quick fixes for the hints in a range, refactorings for any site at its start, and the two whole-file actions. */
export async function codeActions(
  services: Services,
  diagnostics: Diagnostics,
  { textDocument: { uri }, range, context }: CodeActionParams,
  token: CancellationToken,
): Promise<CodeAction[]> {
  const { documents, dialogs, capabilities } = services;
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
    if (wants(RESTYLE) && context.triggerKind !== CodeActionTriggerKind.Automatic) {
      const isFix = ({ site, to }: Choice): boolean => fixes.some((fix) => fix.site === site && fix.to === to);
      const choices = choicesAt(snapshot.program, start).filter((choice) => !isFix(choice));
      await add(choices, (choice) => [rewriteAction(services, snapshot, choice, RESTYLE)]);
    }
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
  const isRepeat = ({ command, title }: CodeAction, at: number): boolean =>
    !!command && actions.findIndex((other) => other.title === title) < at;
  return actions.filter((action, at) => (showsDisabled || !action.disabled) && !isRepeat(action, at));
}
