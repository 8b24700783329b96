import { messageOf } from '../core/errors.ts';
import { PredictRequest } from '../model-server/protocol.ts';
import { TOO_LARGE, type Snapshot } from './documents.ts';
import { AuthorshipNotification, type Authorship, type DocumentAuthorship } from './protocol.ts';
import { Scheduler } from './scheduler.ts';
import type { Services } from './services.ts';
import { modelOf } from './settings.ts';
import { authorshipOf } from './wording.ts';

/** A status that changed with every key would only flicker. */
const REST_MS = 150;

/** Keeps the client told who probably wrote each open document. */
export class Predictions {
  private readonly scheduler: Scheduler;
  private readonly services: Services;

  constructor(services: Services) {
    this.services = services;
    this.scheduler = new Scheduler((uri) => this.publish(uri), services.dialogs.logError, REST_MS);
  }

  schedule(uri: string): void {
    this.scheduler.schedule(uri);
  }

  async of(uri: string): Promise<DocumentAuthorship | null> {
    const snapshot = await this.services.documents.snapshot(uri);
    if (!snapshot) return null;
    return { uri, version: snapshot.version, stamp: snapshot.stamp, ...(await this.authorship(snapshot)) };
  }

  private async publish(uri: string): Promise<void> {
    const authorship = await this.of(uri);
    if (authorship) await this.services.connection.sendNotification(AuthorshipNotification, authorship);
  }

  private async authorship({ isTooLarge, settings, source }: Snapshot): Promise<Authorship> {
    if (isTooLarge) return { state: 'too-large', label: 'file too large', explanation: TOO_LARGE };
    const model = modelOf(settings);
    if (!model) {
      const explanation = 'To see who probably wrote this, train a model on a folder, a zip or a git history.';
      return { state: 'no-model', label: 'train a model', explanation };
    }
    try {
      return authorshipOf(await this.services.models.ask(PredictRequest, { model, source }));
    } catch (error) {
      return { state: 'failed', label: 'no prediction', explanation: messageOf(error) };
    }
  }
}
