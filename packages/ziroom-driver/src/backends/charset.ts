/** As in `text/html; charset=gbk`. */
const IN_HEADER = /charset\s*=\s*["']?([\w-]+)/i;
/** As in `<meta charset="gbk">`. */
const IN_MARKUP = /<meta\s[^>]*charset\s*=\s*["']?([\w-]+)/i;

/** A page's text, by the charset that its header or else its first kilobyte declares. */
export function decodePage(body: Uint8Array, contentType = ''): string {
  const start = Buffer.from(body.subarray(0, 1024)).toString('latin1');
  const declared = IN_HEADER.exec(contentType) ?? IN_MARKUP.exec(start);
  try {
    return new TextDecoder(declared?.[1]).decode(body);
  } catch {
    // A browser too ignores a name that is no charset.
    return new TextDecoder().decode(body);
  }
}
