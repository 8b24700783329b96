import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Source } from '../../core/source.ts';
import { surroundings } from '../../files/surroundings.ts';
import { readLike } from '../../files/profile.ts';
import { testBackend } from '../backends/choose.ts';
import { readCorpus } from '../corpus/corpus.ts';
import { audit } from '../evaluation/audit.ts';
import { check } from '../explaining/check.ts';
import { evidenceOf } from '../explaining/evidence.ts';
import { loadModel } from '../models/model-file.ts';
import type { Jobs, PortableSource } from '../protocol.ts';
import { trainModel } from '../training/train.ts';
import { restyle } from './restyle.ts';

export type Handler<Name extends keyof Jobs> = (
  params: Jobs[Name]['params'],
  onProgress: (fraction: number, message?: string) => void,
) => Promise<Jobs[Name]['result']>;

const withHeaders = (source: PortableSource): Source => ({
  ...source,
  ...surroundings(source.includeFolders, source.encoding)(source),
});

export const HANDLERS: { [Name in keyof Jobs]: Handler<Name> } = {
  train(params, onProgress) {
    mkdirSync(dirname(params.out), { recursive: true });
    return trainModel({ ...params, onProgress });
  },
  async audit(params, onProgress) {
    const { files, omitted, template } = await readCorpus(params);
    return (await audit(files, { ...params, template, omitted, onProgress })).map(({ answer }) => answer);
  },
  restyle: ({ source, restyling }, onProgress) => restyle(source, restyling, onProgress),
  check: async ({ source, model, author }, onProgress) =>
    check(await loadModel(model), withHeaders(source), { author, onProgress }),
  evidence: async ({ source, model }) => evidenceOf(await loadModel(model), source),
  profile: ({ path, includeFolders }) => readLike(path, includeFolders),
  testBackend: ({ backend }) => testBackend(backend),
};
