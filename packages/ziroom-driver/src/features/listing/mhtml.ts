// MHTML, which a browser calls "web page, single file": the page and its images as MIME parts.
import { Readable } from 'node:stream';

export interface ArchivePart {
  /** Where the browser loaded it from. Empty if the file does not say. */
  readonly url: string;
  readonly isPage: boolean;
  readonly bytes: Uint8Array;
}

const LINE_END = Buffer.from('\r\n');

export function isMhtml(bytes: Buffer): boolean {
  return /^(From|MIME-Version|Content-Type):/i.test(bytes.toString('latin1', 0, 20));
}

/** Chrome on Android saves parts unencoded. The parser hands them over split at each line end. */
async function* joinLines(lines: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let isFirst = true;
  for await (const line of lines) {
    if (!isFirst) {
      yield LINE_END;
    }
    isFirst = false;
    yield line;
  }
}

/** The parts in order, with the page before its frames. Throws if the file is damaged. */
export async function readMhtmlParts(bytes: Buffer): Promise<ArchivePart[]> {
  const { parseMhtml } = await import('mhtml-stream');
  const options = { decoderOverrides: new Map([['binary', joinLines]]) };
  const parts: ArchivePart[] = [];
  for await (const { headers, content } of parseMhtml(Readable.from(bytes), options)) {
    parts.push({
      url: headers.get('Content-Location') ?? '',
      isPage: /^text\/html/i.test(headers.get('Content-Type') ?? ''),
      bytes: content,
    });
  }
  return parts;
}
