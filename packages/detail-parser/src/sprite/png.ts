/// <reference path="../upng-js.d.ts" />
import { crc32, inflateSync } from 'node:zlib';
import { err, ok, Result } from 'neverthrow';
import UPNG from 'upng-js';

export const MAX_SPRITE_BYTES = 1024 * 1024;
export const SPRITE_TOO_LARGE = '文件超过 1 MB 的上限';
const MAX_SIDE = 4096;

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const NEEDED_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
/** Samples per pixel, by colour type. */
const SAMPLES: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** The interlace passes, as [first column, first row, column step, row step]. */
const ADAM7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'].map((pass) => [...pass].map(Number));

export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

interface Chunk {
  readonly type: string;
  readonly whole: Buffer;
  readonly data: Buffer;
}

function neededChunks(file: Buffer): Result<Chunk[], string> {
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE.length; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = at + 12 <= file.length ? at + 12 + file.readUInt32BE(at) : Infinity;
    if (end > file.length) return err('PNG 文件不完整');
    if (crc32(file.subarray(at + 4, end - 4)) !== file.readUInt32BE(end - 4)) return err('PNG 文件已损坏');
    const type = file.toString('latin1', at + 4, at + 8);
    if (NEEDED_CHUNKS.includes(type))
      chunks.push({ type, whole: file.subarray(at, end), data: file.subarray(at + 8, end - 4) });
    at = end;
  }
  return ok(chunks);
}

/** How many bytes the pixel data must inflate to. */
function rawSize(chunks: readonly Chunk[]): Result<number, string> {
  const header = chunks[0]?.data;
  if (header?.length !== 13 || chunks.findLastIndex(({ type }) => type === 'IHDR') !== 0) return err('PNG 文件已损坏');
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  const [depth = 0, colour = 0, compression, filter, interlace = 0] = header.subarray(8);
  const samples = SAMPLES[colour];
  if (width > MAX_SIDE || height > MAX_SIDE) return err(`尺寸 ${width}x${height} 超过 ${MAX_SIDE} px 的上限`);
  if (height === 0 || width < 4 * height) return err(`尺寸 ${width}x${height} 不像一行数字`);
  if (!samples || ![1, 2, 4, 8, 16].includes(depth) || compression || filter || interlace > 1)
    return err('PNG 文件已损坏');
  let size = 0;
  for (const [x = 0, y = 0, dx = 1, dy = 1] of interlace ? ADAM7 : [[]]) {
    const columns = Math.ceil((width - x) / dx);
    if (columns > 0) size += Math.ceil((height - y) / dy) * (1 + Math.ceil((columns * samples * depth) / 8));
  }
  return ok(size);
}

const decode = Result.fromThrowable(
  (chunks: readonly Chunk[], size: number): Pixels => {
    const packed = Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data));
    if (inflateSync(packed, { maxOutputLength: size }).length !== size) throw new RangeError('too little pixel data');
    const image = UPNG.decode(new Uint8Array(Buffer.concat([SIGNATURE, ...chunks.map(({ whole }) => whole)])).buffer);
    return { width: image.width, height: image.height, rgba: new Uint8Array(UPNG.toRGBA8(image)[0] ?? []) };
  },
  () => 'PNG 文件已损坏',
);

/**
 * The pixels of a sprite, or why it is refused. upng-js trusts every length and size that a file states, and can loop
 * for ever on a false one, so it is only handed a file that has been checked and stripped to the chunks that it needs.
 */
export function readPng(bytes: Uint8Array): Result<Pixels, string> {
  if (bytes.length > MAX_SPRITE_BYTES) return err(SPRITE_TOO_LARGE);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!file.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return err('不是 PNG 文件');
  return neededChunks(file).andThen((chunks) => rawSize(chunks).andThen((size) => decode(chunks, size)));
}
