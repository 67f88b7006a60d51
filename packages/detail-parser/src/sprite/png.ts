/// <reference path="../upng-js.d.ts" />
import { crc32, inflateSync } from 'node:zlib';
import { err, ok, type Result } from 'neverthrow';
import UPNG from 'upng-js';
import type { SpriteProblem } from '../messages/prices.ts';

export const MAX_SPRITE_BYTES = 1024 * 1024;
const MAX_SIDE = 4096;

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const NEEDED_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
/** A chunk's length, type and checksum take four bytes each. */
const CHUNK_FRAME_BYTES = 12;
const HEADER_BYTES = 13;
const BIT_DEPTHS = [1, 2, 4, 8, 16];
const SAMPLES_BY_COLOUR_TYPE: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** A pass over an image takes every `dx`th column from `x`, of every `dy`th row from `y`. */
const SINGLE_PASS = [{ x: 0, y: 0, dx: 1, dy: 1 }];
const INTERLACED_PASSES = [
  { x: 0, y: 0, dx: 8, dy: 8 },
  { x: 4, y: 0, dx: 8, dy: 8 },
  { x: 0, y: 4, dx: 4, dy: 8 },
  { x: 2, y: 0, dx: 4, dy: 4 },
  { x: 0, y: 2, dx: 2, dy: 4 },
  { x: 1, y: 0, dx: 2, dy: 2 },
  { x: 0, y: 1, dx: 1, dy: 2 },
];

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

interface Header {
  readonly width: number;
  readonly height: number;
  readonly bitsPerPixel: number;
  readonly isInterlaced: boolean;
}

function readChunk(rest: Buffer): Result<Chunk, SpriteProblem> {
  if (rest.length < CHUNK_FRAME_BYTES) {
    return err({ code: 'sprite_truncated' });
  }
  const length = CHUNK_FRAME_BYTES + rest.readUInt32BE(0);
  if (length > rest.length) {
    return err({ code: 'sprite_truncated' });
  }
  const whole = rest.subarray(0, length);
  if (crc32(whole.subarray(4, -4)) !== whole.readUInt32BE(length - 4)) {
    return err({ code: 'sprite_damaged' });
  }
  return ok({ type: whole.toString('latin1', 4, 8), whole, data: whole.subarray(8, -4) });
}

function readNeededChunks(file: Buffer): Result<Chunk[], SpriteProblem> {
  const chunks: Chunk[] = [];
  let position = SIGNATURE.length;
  while (chunks.at(-1)?.type !== 'IEND') {
    const chunk = readChunk(file.subarray(position));
    if (chunk.isErr()) {
      return err(chunk.error);
    }
    if (NEEDED_CHUNKS.includes(chunk.value.type)) {
      chunks.push(chunk.value);
    }
    position += chunk.value.whole.length;
  }
  return ok(chunks);
}

function readHeader(chunks: readonly Chunk[]): Result<Header, SpriteProblem> {
  const header = chunks[0]?.data;
  const onlyFirstIsHeader = chunks.findLastIndex(({ type }) => type === 'IHDR') === 0;
  if (!onlyFirstIsHeader || header?.length !== HEADER_BYTES) {
    return err({ code: 'sprite_damaged' });
  }
  const width = header.readUInt32BE(0);
  const height = header.readUInt32BE(4);
  if (width > MAX_SIDE || height > MAX_SIDE) {
    return err({ code: 'sprite_image_too_large', width, height, maxSide: MAX_SIDE });
  }
  if (height === 0 || width < 4 * height) {
    return err({ code: 'sprite_not_one_row', width, height });
  }
  const bitDepth = header.readUInt8(8);
  const samples = SAMPLES_BY_COLOUR_TYPE[header.readUInt8(9)];
  const compression = header.readUInt8(10);
  const filter = header.readUInt8(11);
  const interlace = header.readUInt8(12);
  const usesKnownMethods = compression === 0 && filter === 0 && interlace <= 1;
  if (!samples || !BIT_DEPTHS.includes(bitDepth) || !usesKnownMethods) {
    return err({ code: 'sprite_damaged' });
  }
  return ok({ width, height, bitsPerPixel: samples * bitDepth, isInterlaced: interlace === 1 });
}

/** How many bytes the pixel data must inflate to. Each row has one more, which names its filter. */
function inflatedSize(header: Header): number {
  let size = 0;
  for (const pass of header.isInterlaced ? INTERLACED_PASSES : SINGLE_PASS) {
    const columns = Math.ceil((header.width - pass.x) / pass.dx);
    const rows = Math.ceil((header.height - pass.y) / pass.dy);
    if (columns > 0) {
      size += rows * (1 + Math.ceil((columns * header.bitsPerPixel) / 8));
    }
  }
  return size;
}

function decodePixels(chunks: readonly Chunk[], size: number): Result<Pixels, SpriteProblem> {
  const packed = Buffer.concat(
    chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data),
  );
  const strippedFile = Buffer.concat([SIGNATURE, ...chunks.map(({ whole }) => whole)]);
  try {
    if (inflateSync(packed, { maxOutputLength: size }).length !== size) {
      return err({ code: 'sprite_damaged' });
    }
    const image = UPNG.decode(new Uint8Array(strippedFile).buffer);
    const rgba = new Uint8Array(UPNG.toRGBA8(image)[0] ?? []);
    return ok({ width: image.width, height: image.height, rgba });
  } catch {
    return err({ code: 'sprite_damaged' });
  }
}

/**
 * The pixels of a sprite, or why it is refused. upng-js trusts every length and size that a file
 * states, and can loop for ever on a false one, so it is only handed a file that has been checked
 * and stripped to the chunks that it needs.
 */
export function readPng(bytes: Uint8Array): Result<Pixels, SpriteProblem> {
  if (bytes.length > MAX_SPRITE_BYTES) {
    return err({ code: 'sprite_file_too_large' });
  }
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!file.subarray(0, SIGNATURE.length).equals(SIGNATURE)) {
    return err({ code: 'sprite_not_png' });
  }
  const chunks = readNeededChunks(file);
  if (chunks.isErr()) {
    return err(chunks.error);
  }
  const header = readHeader(chunks.value);
  if (header.isErr()) {
    return err(header.error);
  }
  return decodePixels(chunks.value, inflatedSize(header.value));
}
