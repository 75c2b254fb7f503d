import { gunzipSync, gzipSync } from 'node:zlib';
import { MAX_MODEL_BYTES } from '../../formats/limits.ts';
import { InputError } from '../../text/inputError.ts';
import { writeAtomically } from '../files/atomicWrite.ts';
import { readBytes } from '../files/bytes.ts';
import { namingFile } from '../files/failure.ts';

/** A kind of stored model. Raise `version` with any change that old files would be misread by. */
export interface ModelFormat {
  readonly kind: string;
  readonly version: number;
}

export interface Provenance {
  readonly trainedOn: readonly string[];
  readonly credits: readonly string[];
  readonly licence?: string;
}

const ARRAY_TYPES = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};
type ArrayType = keyof typeof ARRAY_TYPES;

/** Where a typed array belongs in the data, and its size. */
type ArrayEntry = [path: string[], type: ArrayType, length: number];

/** The tightest packing of a large translator would take longer than much of its training. */
const MOST_BYTES_PACKED_TIGHTLY = 32_000_000;

const aligned = (size: number): number => Math.ceil(size / 8) * 8;

/**
 * Stores plain data that may hold typed arrays. The file is gzip, whose checksum reveals damage, around
 * the header's byte count, a JSON header, and the arrays' bytes.
 */
export function writeModel(
  path: string,
  format: ModelFormat,
  provenance: Provenance,
  data: object,
  { compresses = true } = {},
): void {
  const arrays: ArrayEntry[] = [];
  const blocks: Uint8Array[] = [];
  const withoutArrays = (value: unknown, at: string[]): unknown => {
    if (ArrayBuffer.isView(value)) {
      const type = value.constructor.name as ArrayType;
      arrays.push([at, type, value.byteLength / ARRAY_TYPES[type].BYTES_PER_ELEMENT]);
      blocks.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      return null;
    }
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item, i) => withoutArrays(item, [...at, String(i)]));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutArrays(item, [...at, key])]));
  };
  const header = Buffer.from(JSON.stringify({ ...format, ...provenance, data: withoutArrays(data, []), arrays }));
  const parts = [new Uint8Array(Float64Array.of(header.length).buffer), header, ...blocks];
  const padded = parts.flatMap((part) => [part, new Uint8Array(aligned(part.length) - part.length)]);
  const bytes = Buffer.concat(padded);
  const level = bytes.length > MOST_BYTES_PACKED_TIGHTLY ? 2 : 9;
  writeAtomically(path, gzipSync(bytes, { level: compresses ? level : 0 }));
}

/** Throws an InputError that names the file where it is damaged, or of another kind or version. */
export function readModel<Data>(path: string, format: ModelFormat): Data {
  const stored = unpack(namingFile(path, () => readBytes(path, MAX_MODEL_BYTES)));
  if (!stored) throw new InputError(`${path} is damaged, or is not a model file.`);
  if (stored.kind !== format.kind)
    throw new InputError(`${path} is a ${stored.kind} model, not a ${format.kind} model.`);
  if (stored.version !== format.version) {
    throw new InputError(`${path} has format version ${stored.version}; this release reads version ${format.version}.`);
  }
  return stored.data as Data;
}

const MOST_CHUNK_BYTES = 1 << 26;
/** Models pack to a tenth at best; a file that claims far more is made to exhaust the memory. */
const MOST_EXPANSION = 50;

function unpack(file: Buffer): (ModelFormat & { data: unknown }) | undefined {
  try {
    // A gzip file ends with its unpacked size. One chunk of that size spares two copies of the whole.
    const size = file.readUInt32LE(file.length - 4);
    if (size > Math.max(MOST_CHUNK_BYTES, MOST_EXPANSION * file.length)) return undefined;
    const chunkSize = Math.min(size, MOST_CHUNK_BYTES) + 64;
    const { buffer, byteOffset } = gunzipSync(file, { chunkSize, maxOutputLength: size });
    const [headerSize] = new Float64Array(buffer, byteOffset, 1);
    const header = JSON.parse(Buffer.from(buffer, byteOffset + 8, headerSize).toString());
    let offset = byteOffset + 8 + aligned(headerSize);
    for (const [at, type, length] of header.arrays as ArrayEntry[]) {
      const array = new ARRAY_TYPES[type](buffer, offset, length);
      const parent = at
        .slice(0, -1)
        .reduce((node, key) => Object.getOwnPropertyDescriptor(node, key)?.value, header.data);
      Object.defineProperty(parent, at[at.length - 1], { value: array });
      offset += aligned(array.byteLength);
    }
    return header;
  } catch {
    return undefined;
  }
}
