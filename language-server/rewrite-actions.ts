/** One rewrite at one site, as a code action. */
import { CodeActionKind, type CodeAction } from 'vscode-languageserver/node';
import { attributeFor } from '../core/attributes';
import { sitesOf } from '../core/style/measure';
import { offer, vettedEdits, type Choice } from '../core/style/offers';
import type { Snapshot } from './documents';
import { FILE_CHANGED } from './protocol';
import type { Services } from './services';

/** The last check of a rewrite parses its result. In a longer text, a menu would wait too long for all of those. */
const MOST_CHARACTERS_TO_CHECK_AHEAD = 5000;

/** Finds a choice again once the user has made it. */
interface Deferred {
  uri: string;
  version: number;
  attribute: number;
  start: number;
  end: number;
  value: string;
  to: string;
}

export function rewriteAction(
  { capabilities }: Services,
  snapshot: Snapshot,
  { attribute, site, to, title }: Choice,
  kind: string,
): CodeAction {
  const action = { title: attribute.unsafe ? `${title} (unsafe: changes behaviour)` : title, kind };
  const defers =
    capabilities.textDocument?.codeAction?.resolveSupport?.properties.includes('edit') &&
    snapshot.source.text.length > MOST_CHARACTERS_TO_CHECK_AHEAD;
  const offered = (defers ? vettedEdits : offer)(snapshot.program, site, to);
  if ('reason' in offered) return { ...action, disabled: { reason: `Refused: ${offered.reason}` } };
  const isPreferred = kind === CodeActionKind.QuickFix;
  if ('edits' in offered) return { ...action, isPreferred, edit: snapshot.workspaceEdit(offered.edits) };
  const { uri, version } = snapshot;
  const data: Deferred = {
    uri,
    version,
    attribute: attribute.id,
    start: site.start,
    end: site.end,
    value: site.value,
    to,
  };
  return { ...action, isPreferred, data };
}

/** Gives a deferred action its edit, or tells the user why it has none. */
export async function resolveAction({ documents, dialogs }: Services, action: CodeAction): Promise<CodeAction> {
  if (!action.data) return action;
  const { uri, version, attribute, start, end, value, to }: Deferred = action.data;
  const snapshot = await documents.snapshot(uri);
  const sites = snapshot?.version === version ? sitesOf(snapshot.program, attributeFor(attribute)) : [];
  const site = sites.find((one) => one.start === start && one.end === end && one.value === value);
  if (!snapshot || !site) {
    dialogs.tell({ level: 'warning', headline: FILE_CHANGED });
    return action;
  }
  const offered = offer(snapshot.program, site, to);
  if ('edits' in offered) return { ...action, edit: snapshot.workspaceEdit(offered.edits) };
  dialogs.tell({ level: 'warning', headline: `Nothing was applied: ${offered.reason}.` });
  return action;
}
