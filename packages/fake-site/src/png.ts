/// <reference path="./upng-crc.d.ts" />
// UPNG's own encoder compresses in JavaScript, and takes a tenth of a second for one sprite.
import { deflateSync } from 'node:zlib';
import UPNG from 'upng-js/UPNG.js';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits a channel, RGBA, and the usual compression, filtering and order of rows. */
const FORMAT = Buffer.from([8, 6, 0, 0, 0]);
const UNFILTERED = Buffer.from([0]);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value >>> 0);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(UPNG.crc.crc(body, 0, body.length))]);
}

export function encodePng(rgba: Uint8Array, width: number, height: number): Uint8Array {
  const rows = Array.from({ length: height }, (_, y) => [
    UNFILTERED,
    rgba.subarray(4 * width * y, 4 * width * (y + 1)),
  ]);
  const file = Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), FORMAT])),
    chunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
  return new Uint8Array(file);
}
