import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { messageOf, UserError } from '../../core/errors.ts';
import { LANGUAGES, type Language } from '../../core/languages.ts';
import type { Profile } from '../../core/style/profile.ts';
import { writeWhole } from '../../files/atomic.ts';
import { statOf } from '../../files/paths.ts';
import { FINGERPRINT_LENGTH } from '../features/fingerprints.ts';
import { Passages } from '../features/passages.ts';
import { architectureOf, isArchitecture } from './architecture.ts';
import { isCalibration } from './calibration.ts';
import { demand, isListOf, isRecord } from './checks.ts';
import { arrayIn, pack, unpack } from './container.ts';
import type { Model } from './model.ts';
import { FIRST_FORMAT_BY_LANGUAGE, profilesIn } from './stored-profiles.ts';

export type { Model };

const isText = (value: unknown): value is string => typeof value === 'string';
const isLanguage = (value: unknown): value is Language => LANGUAGES.includes(value as Language);
const isLanguages = (value: unknown): value is Language[] => isListOf(value, isLanguage);

/** Puts the file's name before whatever is wrong with it. */
function faultIn(path: string, error: unknown): UserError {
  return new UserError(`${path} ${error instanceof UserError ? '' : "can't be read as a model: "}${messageOf(error)}`);
}

async function checkedModel(
  { version, header: { settings, authors, languages, calibration }, arrays }: ReturnType<typeof unpack>,
  path: string,
): Promise<Model> {
  demand(isRecord(settings) && isText(settings.arch), 'settings');
  const { arch } = settings;
  if (!isArchitecture(arch)) throw new UserError(`is a ${settings.arch} model, which needs a newer RoPGen`);
  demand(isListOf(authors, isText) && authors.length > 1 && new Set(authors).size === authors.length, 'authors');
  demand(isListOf(languages, isLanguages) && languages.length === authors.length, 'languages');
  demand(isCalibration(calibration, authors.length), 'calibration');
  const fingerprints = arrayIn(arrays, 'fingerprints', 'i32');
  demand(fingerprints.length % FINGERPRINT_LENGTH === 0, 'fingerprints');
  const profileBytes = arrayIn(arrays, 'profiles', 'u8');
  let profiles: Profile[] | undefined;
  return {
    settings: { ...settings, arch },
    authors,
    languages,
    calibration,
    fingerprints,
    // Format 1 has none.
    template: new Passages(arrays.template && arrayIn(arrays, 'template', 'i32')),
    network: await (await architectureOf({ arch })).load(arrays, authors.length, { ...settings, arch }),
    hasMergedProfiles: version < FIRST_FORMAT_BY_LANGUAGE,
    // They take longer to read than all the rest, and a prediction needs none.
    get profiles() {
      try {
        return (profiles ??= profilesIn(profileBytes, version, languages));
      } catch (error) {
        throw faultIn(path, error);
      }
    },
  };
}

/** A model file in memory that threads can share. */
export interface ModelBytes {
  path: string;
  buffer: SharedArrayBuffer;
}

export function readModelBytes(path: string): ModelBytes {
  const file = statOf(path);
  if (!file) throw new UserError(`${path}: no such model file`);
  if (!file.isFile()) throw new UserError(`${path} is not a RoPGen model, but a folder or a device`);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const buffer = new SharedArrayBuffer(fstatSync(descriptor).size);
    const bytes = new Uint8Array(buffer);
    for (let [at, read] = [0, 1]; read > 0; at += read) read = readSync(descriptor, bytes.subarray(at));
    return { path, buffer };
  } catch (error) {
    throw faultIn(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export async function modelIn({ path, buffer }: ModelBytes): Promise<Model> {
  try {
    return await checkedModel(unpack(Buffer.from(buffer)), path);
  } catch (error) {
    throw faultIn(path, error);
  }
}

export async function loadModel(path: string): Promise<Model> {
  return modelIn(readModelBytes(path));
}

export function saveModel({ profiles, fingerprints, template, network, ...header }: Model, path: string): void {
  const arrays = {
    ...network.arrays,
    fingerprints,
    template: template.hashes(),
    profiles: Buffer.from(JSON.stringify(profiles)),
  };
  writeWhole(path, pack({ header, arrays }));
}
