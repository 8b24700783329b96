/** What hints are held to. It is kept here, so that hints never wait for the model server, and outlive it. */
import { basename } from 'node:path';
import { CancellationToken } from 'vscode-languageserver/node';
import { messageOf, UserError } from '../core/errors.ts';
import { Refusal } from '../core/refusal.ts';
import type { Rules } from '../core/style/findings.ts';
import type { Giveaway } from '../core/style/giveaways.ts';
import { styleFor, whyNoStyleFor, type Profile } from '../core/style/profile.ts';
import { GiveawaysRequest, ProfileRequest } from '../model-server/protocol.ts';
import type { Dialogs } from './dialogs.ts';
import type { Snapshot } from './documents.ts';
import { ModelServerStopped, type ModelClient } from './model-client.ts';
import { modelOf, neededModel, type Settings } from './settings.ts';

interface Fetched {
  isFresh: boolean;
  value?: unknown;
  arrival?: Promise<void>;
}

export function nameOfTarget({ targetAuthor, like }: Partial<Settings>): string | undefined {
  return targetAuthor || (like && basename(like));
}

export class Targets {
  private readonly fetched = new Map<string, Fetched>();
  private readonly models: ModelClient;
  private readonly dialogs: Dialogs;
  private readonly onArrival: () => void;

  constructor(models: ModelClient, dialogs: Dialogs, onArrival: () => void) {
    this.models = models;
    this.dialogs = dialogs;
    this.onArrival = onArrival;
  }

  /** Each still serves until its successor has arrived. */
  forget(): void {
    for (const entry of this.fetched.values()) entry.isFresh = false;
  }

  /** Undefined while the target is on its way, or if it can't be had. */
  rulesFor({ settings, source }: Snapshot): Rules | undefined {
    const { model, targetAuthor: author, like, includeFolders, off, pinned } = settings;
    if (!author && !like) return { off, pinned };
    const complaint = `Hints can't follow ${nameOfTarget(settings)}.`;
    const profile = author
      ? this.get<Profile>(['author', model, author], complaint, async () =>
          this.models.ask(ProfileRequest, { model: neededModel(settings), author }),
        )
      : this.get<Profile>(['like', like], complaint, () =>
          this.models.run('profile', { path: like as string, includeFolders }, CancellationToken.None),
        );
    if (!profile) return undefined;
    const reason = whyNoStyleFor(profile, source.language, nameOfTarget(settings) as string);
    // Through `get`, so that the user is told once. What the configuration pins still holds.
    if (reason) this.get(['language', reason], complaint, () => Promise.reject(new UserError(reason)));
    return { target: styleFor(profile, source.language), off, pinned };
  }

  /** For a command, which may wait. */
  async settledRulesFor(snapshot: Snapshot): Promise<Rules | undefined> {
    this.rulesFor(snapshot);
    await Promise.all([...this.fetched.values()].map(({ arrival }) => arrival));
    return this.rulesFor(snapshot);
  }

  /** A whole file is fixed by the rules that were asked for, or not at all. */
  async rulesForFixing(snapshot: Snapshot): Promise<Rules | Refusal> {
    const { settings } = snapshot;
    if (settings.problem) return new Refusal(settings.problem);
    if (!snapshot.wantsHints) return new Refusal('Hints are turned off.');
    const rules = await this.settledRulesFor(snapshot);
    return rules ?? new Refusal(`The style of ${nameOfTarget(settings)} can't be read.`);
  }

  giveawaysFor({ settings }: Snapshot): Giveaway[] | undefined {
    const [author, model] = [settings.me, modelOf(settings)];
    if (!author || !model) return undefined;
    return this.get(['me', model, author], `The habits of ${author}, whom ropgen.me names, can't be marked.`, () =>
      this.models.ask(GiveawaysRequest, { model, author }),
    );
  }

  private get<T>(parts: unknown[], complaint: string, fetch: () => Promise<T>): T | undefined {
    const key = JSON.stringify(parts);
    const entry = this.fetched.get(key) ?? { isFresh: false };
    this.fetched.set(key, entry);
    if (!entry.isFresh) {
      entry.isFresh = true;
      entry.arrival = fetch().then(
        (value) => {
          entry.value = value;
          this.onArrival();
        },
        (error: unknown) => {
          // A target that is now missing or damaged no longer holds. One that the model server died over still does.
          if (!(error instanceof ModelServerStopped)) entry.value = undefined;
          this.dialogs.tell({ level: 'warning', headline: complaint, notes: [messageOf(error)] });
          this.onArrival();
        },
      );
    }
    return entry.value as T | undefined;
  }
}
