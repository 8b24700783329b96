/** The model server's entry point. It answers predictions itself, and hands long work to job processes. */
import { LRUCache } from 'lru-cache';
import { createMessageConnection, IPCMessageReader, IPCMessageWriter } from 'vscode-jsonrpc/node';
import { statOf } from '../files/paths.ts';
import { answer } from './jobs/answer.ts';
import { runJob } from './jobs/runner.ts';
import { loadModel, type Model } from './models/model-file.ts';
import { indexOfAuthor, predict, predictParts } from './prediction.ts';
import {
  AuthorsRequest,
  GiveawaysRequest,
  JobProgress,
  JobRequest,
  PartsRequest,
  PredictRequest,
  ProfileRequest,
} from './protocol.ts';

// Each folder of a workspace may have a model of its own.
const models = new LRUCache<string, { stamp: string; model: Model }>({ max: 3 });

async function modelAt(path: string): Promise<Model> {
  const file = statOf(path);
  const stamp = `${file?.ino} ${file?.mtimeMs} ${file?.size}`;
  const known = models.get(path);
  if (known?.stamp === stamp) return known.model;
  models.delete(path);
  const model = await loadModel(path);
  models.set(path, { stamp, model });
  return model;
}

const connection = createMessageConnection(new IPCMessageReader(process), new IPCMessageWriter(process));

connection.onRequest(PredictRequest, ({ model, source }) =>
  answer(() => modelAt(model).then((loaded) => predict(loaded, source))),
);
connection.onRequest(PartsRequest, ({ model, source, parts }) =>
  answer(async () => predictParts(await modelAt(model), source, parts)),
);
connection.onRequest(GiveawaysRequest, ({ model: path, author }) =>
  answer(async () => {
    const [model, { giveawaysOf }] = [await modelAt(path), await import('../core/style/giveaways.ts')];
    // The user need not be in every model that they use.
    return model.authors.includes(author.normalize()) ? giveawaysOf(model.profiles, indexOfAuthor(model, author)) : [];
  }),
);
connection.onRequest(AuthorsRequest, ({ model }) => answer(async () => (await modelAt(model)).authors));
connection.onRequest(ProfileRequest, ({ model: path, author }) =>
  answer(async () => {
    const model = await modelAt(path);
    return model.profiles[indexOfAuthor(model, author)];
  }),
);
connection.onRequest(JobRequest, ({ id, job }, token) =>
  answer(() => runJob(job, token, (progress) => void connection.sendNotification(JobProgress, { id, ...progress }))),
);
connection.listen();

process.on('disconnect', () => process.exit());
