/** One rewrite at one site, as a code action. */
import { CodeActionKind, type CodeAction } from 'vscode-languageserver/node';
import { attributeFor } from '../core/attributes/index.ts';
import { Refusal } from '../core/refusal.ts';
import { isSameSite, sitesOf, type Place } from '../core/style/measure.ts';
import { offer, vettedEdits, type Choice } from '../core/style/offers.ts';
import type { Snapshot } from './documents.ts';
import { FILE_CHANGED } from './protocol.ts';
import type { Services } from './services.ts';

/** Finds a choice again once the user has made it. */
interface Deferred extends Place {
  uri: string;
  version: number;
  attribute: number;
  to: string;
}

function offerIn({ program }: Snapshot, wanted: Deferred): ReturnType<typeof offer> {
  const site = sitesOf(program, attributeFor(wanted.attribute)).find((one) => isSameSite(one, wanted));
  return site ? offer(program, site, wanted.to) : new Refusal('there is a parse error nearby');
}

export function rewriteAction(
  { capabilities }: Services,
  snapshot: Snapshot,
  { attribute, site, to, title }: Choice,
  kind: string,
): CodeAction {
  const action = { title: attribute.unsafe ? `${title} (unsafe: changes behaviour)` : title, kind };
  const [{ uri, version }, { start, end, value }] = [snapshot, site];
  const data: Deferred = { uri, version, attribute: attribute.id, start, end, value, to };
  const isPreferred = kind === CodeActionKind.QuickFix;
  // The last check of a rewrite parses its result. In a long text, a menu would wait too long for all of those.
  const defers = snapshot.isLong && capabilities.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
  // A hint is shown only once its fix has been vetted.
  if (defers && isPreferred) return { ...action, isPreferred, data };
  const offered = defers ? vettedEdits(snapshot.program, site, to) : offerIn(snapshot, data);
  if ('reason' in offered) return { ...action, disabled: { reason: `Refused: ${offered.reason}` } };
  return {
    ...action,
    isPreferred,
    ...('edits' in offered ? { edit: snapshot.workspaceEdit(offered.edits) } : { data }),
  };
}

/** Gives a deferred action its edit, or tells the user why it has none. */
export async function resolveAction({ documents, dialogs }: Services, action: CodeAction): Promise<CodeAction> {
  if (!action.data) return action;
  const wanted: Deferred = action.data;
  const snapshot = await documents.snapshot(wanted.uri);
  if (snapshot?.version !== wanted.version) {
    dialogs.tell({ level: 'warning', headline: FILE_CHANGED });
    return action;
  }
  const offered = offerIn(snapshot, wanted);
  if ('edits' in offered) return { ...action, edit: snapshot.workspaceEdit(offered.edits) };
  dialogs.tell({ level: 'warning', headline: `Nothing was applied: ${offered.reason}.` });
  return action;
}
