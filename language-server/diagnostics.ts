import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver/node';
import { messageOf } from '../core/errors';
import { findingsOf, type Finding } from '../core/style/findings';
import type { Style } from '../core/style/style';
import { lineEnd } from '../core/syntax/lines';
import type { Range } from '../core/syntax/ranges';
import { ProfileRequest } from '../model-server/protocol';
import type { Snapshot } from './documents';
import { Scheduler } from './scheduler';
import type { Services } from './services';
import { modelOf } from './settings';

const MOST_HINTS_PER_ATTRIBUTE = 20;

/** A site may be a whole loop or function. Only its first line is marked. */
export function markOf({ source }: Snapshot, { start, end }: Range): Range {
  return { start, end: Math.min(end, lineEnd(source.text, start)) };
}

export function diagnosticOf(snapshot: Snapshot, { attribute, site, message }: Finding): Diagnostic {
  const range = snapshot.rangeOf(markOf(snapshot, site));
  return { range, message, severity: DiagnosticSeverity.Hint, source: 'ropgen', code: attribute.name };
}

/** Marks where a file departs from its own habits, or from those of the chosen author. */
export class Diagnostics {
  private readonly scheduler: Scheduler;
  private readonly found = new WeakMap<Snapshot, { target?: Style; findings: Finding[] }>();
  /** Kept here, so that hints never wait for the model server, and outlive it. */
  private readonly targets = new Map<string, { isFresh: boolean; style?: Style }>();

  constructor(private readonly services: Services) {
    this.scheduler = new Scheduler((uri) => this.publish(uri), services.dialogs.logError);
  }

  schedule(uri: string): void {
    this.scheduler.schedule(uri);
  }

  clear(uri: string): void {
    void this.services.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  /** Each target still serves until its successor has arrived. */
  forgetTargets(): void {
    for (const target of this.targets.values()) target.isFresh = false;
  }

  findings(snapshot: Snapshot): Finding[] {
    if (snapshot.isTooLarge || !snapshot.settings.hints) return [];
    const target = this.targetOf(snapshot);
    if (snapshot.settings.targetAuthor && !target) return [];
    const known = this.found.get(snapshot);
    if (known && known.target === target) return known.findings;
    const findings = findingsOf(snapshot.program, target, MOST_HINTS_PER_ATTRIBUTE);
    this.found.set(snapshot, { target, findings });
    return findings;
  }

  private async publish(uri: string): Promise<void> {
    const snapshot = await this.services.documents.snapshot(uri);
    if (!snapshot) return;
    let diagnostics: Diagnostic[] = [];
    try {
      diagnostics = this.findings(snapshot).map((finding) => diagnosticOf(snapshot, finding));
    } finally {
      await this.services.connection.sendDiagnostics({ uri, version: snapshot.version, diagnostics });
    }
  }

  private targetOf({ settings }: Snapshot): Style | undefined {
    if (!settings.targetAuthor) return undefined;
    const key = `${settings.model}\n${settings.targetAuthor}`;
    const target = this.targets.get(key) ?? { isFresh: false };
    this.targets.set(key, target);
    if (!target.isFresh) {
      target.isFresh = true;
      this.fetchProfile(modelOf(settings), settings.targetAuthor).then(
        (style) => {
          target.style = style;
          this.services.documents.uris().forEach((uri) => this.schedule(uri));
        },
        (error: unknown) => {
          const headline = `Hints can't follow ${settings.targetAuthor}, whom ropgen.targetAuthor names.`;
          this.services.dialogs.tell({ level: 'warning', headline, notes: [messageOf(error)] });
        },
      );
    }
    return target.style;
  }

  private async fetchProfile(model: string | undefined, author: string): Promise<Style> {
    if (!model) throw new Error('There is no model yet.');
    return this.services.models.ask(ProfileRequest, { model, author });
  }
}
