import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver/node';
import { UserError } from '../core/errors.ts';
import { findingsOf, type Finding, type Mark } from '../core/style/findings.ts';
import { giveawaysIn } from '../core/style/giveaways.ts';
import type { Style } from '../core/style/style.ts';
import { lineEnd } from '../core/syntax/lines.ts';
import type { Range } from '../core/syntax/ranges.ts';
import type { Snapshot } from './documents.ts';
import { Scheduler } from './scheduler.ts';
import type { Services } from './services.ts';

const MOST_HINTS_PER_ATTRIBUTE = 20;

/** A site may be a whole loop or function. Only its first line is marked. */
export function markOf({ source }: Snapshot, { start, end }: Range): Range {
  return { start, end: Math.min(end, lineEnd(source.text, start)) };
}

export function diagnosticOf(snapshot: Snapshot, { attribute, site, message }: Mark): Diagnostic {
  return {
    range: snapshot.rangeOf(markOf(snapshot, site)),
    message,
    severity: DiagnosticSeverity.Hint,
    source: 'ropgen',
    code: attribute.name,
    codeDescription: { href: pathToFileURL(join(import.meta.dirname, 'attributes', `${attribute.name}.md`)).href },
  };
}

/** Marks where a file departs from its target, and the habits that give the user away. */
export class Diagnostics {
  private readonly scheduler: Scheduler;
  private readonly found = new WeakMap<Snapshot, { target?: Style; findings: Finding[] }>();
  /** Why a document has no hints, by its URI. */
  private readonly failures = new Map<string, string>();
  private readonly services: Services;

  constructor(services: Services) {
    this.services = services;
    this.scheduler = new Scheduler((uri) => this.publish(uri), services.dialogs.logError);
  }

  schedule(uri: string): void {
    this.scheduler.schedule(uri);
  }

  clear(uri: string): void {
    this.failures.delete(uri);
    void this.services.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  findings(snapshot: Snapshot): Finding[] {
    const rules = snapshot.wantsHints ? this.services.targets.rulesFor(snapshot) : undefined;
    if (!rules) return [];
    const known = this.found.get(snapshot);
    if (known && known.target === rules.target) return known.findings;
    const findings = findingsOf(snapshot.sketch, rules, MOST_HINTS_PER_ATTRIBUTE);
    this.found.set(snapshot, { target: rules.target, findings });
    return findings;
  }

  private giveaways(snapshot: Snapshot): Mark[] {
    const giveaways = snapshot.wantsHints ? this.services.targets.giveawaysFor(snapshot) : undefined;
    return giveaways ? giveawaysIn(snapshot.sketch, giveaways, snapshot.settings.off) : [];
  }

  private reportOnce(uri: string, failure: string): void {
    const isKnown = this.failures.values().some((known) => known === failure);
    if (!isKnown) this.services.dialogs.tell({ level: 'warning', headline: `There are no hints, since ${failure}` });
    this.failures.set(uri, failure);
  }

  private async publish(uri: string): Promise<void> {
    const snapshot = await this.services.documents.snapshot(uri);
    if (!snapshot) return;
    let diagnostics: Diagnostic[] = [];
    try {
      diagnostics = [...this.findings(snapshot), ...this.giveaways(snapshot)].map((mark) =>
        diagnosticOf(snapshot, mark),
      );
      this.failures.delete(uri);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.reportOnce(uri, error.message);
    } finally {
      await this.services.connection.sendDiagnostics({ uri, version: snapshot.version, diagnostics });
    }
  }
}
