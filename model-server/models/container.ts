/**
 * The bytes of a model file, all little-endian:
 *
 *     "RoPGen\r\n" | version: u32 | header bytes: u32 | header (JSON) | arrays | SHA-256 of all before it
 *
 * The header lists the arrays. Each starts on a multiple of eight, so reading one copies nothing.
 */
import { createHash } from 'node:crypto';
import { UserError } from '../../core/errors.ts';
import { demand, isCount, isRecord } from './checks.ts';

const MAGIC = Buffer.from('RoPGen\r\n');
const VERSION = 3;
const [VERSION_AT, HEADER_BYTES_AT, HEADER_AT] = [8, 12, 16];
const CHECKSUM_BYTES = 32;

const TYPES = { u8: Uint8Array, u16: Uint16Array, i32: Int32Array, f32: Float32Array };
type TypeName = keyof typeof TYPES;
type ArrayOf = { u8: Uint8Array; u16: Uint16Array; i32: Int32Array; f32: Float32Array };

export type Arrays = Record<string, ArrayOf[TypeName]>;

export interface Container {
  header: Record<string, unknown>;
  arrays: Arrays;
}

const aligned = (offset: number): number => Math.ceil(offset / 8) * 8;
const checksumOf = (bytes: Uint8Array): Buffer => createHash('sha256').update(bytes).digest();

export function arrayIn<Type extends TypeName>(arrays: Arrays, name: string, type: Type): ArrayOf[Type] {
  demand(arrays[name] instanceof TYPES[type], name);
  return arrays[name] as ArrayOf[Type];
}

export function pack({ header, arrays }: Container): Buffer {
  const listing = Object.entries(arrays).map(([name, array]) => ({
    name,
    type: Object.entries(TYPES).find(([, type]) => array instanceof type)?.[0],
    length: array.length,
  }));
  const parts = [Buffer.from(JSON.stringify({ ...header, arrays: listing })), ...Object.values(arrays)];
  const bytes = Buffer.alloc(parts.reduce((end, part) => aligned(end + part.byteLength), HEADER_AT) + CHECKSUM_BYTES);
  bytes.set(MAGIC);
  bytes.writeUInt32LE(VERSION, VERSION_AT);
  bytes.writeUInt32LE(parts[0].byteLength, HEADER_BYTES_AT);
  let offset = HEADER_AT;
  for (const { buffer, byteOffset, byteLength } of parts) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), offset);
    offset = aligned(offset + byteLength);
  }
  bytes.set(checksumOf(bytes.subarray(0, offset)), offset);
  return bytes;
}

/** An error's message continues a sentence that starts with the file's name. */
export function unpack(bytes: Buffer): Container & { version: number } {
  if (!bytes.subarray(0, MAGIC.length).equals(MAGIC)) throw new UserError('is not a RoPGen model');
  const end = bytes.length - CHECKSUM_BYTES;
  if (end < HEADER_AT || !checksumOf(bytes.subarray(0, end)).equals(bytes.subarray(end))) {
    throw new UserError('is a truncated or damaged model: its checksum does not match');
  }
  const version = bytes.readUInt32LE(VERSION_AT);
  if (version > VERSION) throw new UserError(`has model format ${version}, which needs a newer RoPGen`);
  demand(version >= 1, 'version');

  const headerEnd = HEADER_AT + bytes.readUInt32LE(HEADER_BYTES_AT);
  const header: unknown = JSON.parse(bytes.toString('utf8', HEADER_AT, headerEnd));
  demand(isRecord(header) && Array.isArray(header.arrays), 'header');
  const arrays: Arrays = Object.create(null);
  let offset = aligned(headerEnd);
  for (const { name, type, length } of header.arrays) {
    demand(Object.hasOwn(TYPES, type) && isCount(length), 'list of arrays');
    const Type = TYPES[type as TypeName];
    demand(offset + length * Type.BYTES_PER_ELEMENT <= end, 'list of arrays');
    arrays[name] = new Type(bytes.buffer as ArrayBuffer, bytes.byteOffset + offset, length);
    offset = aligned(offset + arrays[name].byteLength);
  }
  return { version, header, arrays };
}
