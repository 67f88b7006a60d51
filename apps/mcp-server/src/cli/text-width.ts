// Fitting text to a terminal, which gives a Chinese character two columns.
import stringWidth from 'string-width';

const WIDTH_WITHOUT_TERMINAL = 100;

/** What no line may end inside: a link, a sum with its unit, or a character with its punctuation. */
const UNBREAKABLE = /[（“]?(?:[!-~]+(?: ?(?:元(?:\/[月天])?起?|米|分钟|㎡))?|.)[，。；：、）”]*/gu;

export function terminalWidth(): number {
  const width = process.stdout.columns || Number(process.env.COLUMNS);
  return width > 0 ? width : WIDTH_WITHOUT_TERMINAL;
}

export function widestOf(texts: readonly string[]): number {
  return texts.reduce((widest, text) => Math.max(widest, stringWidth(text)), 0);
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

/** As many pieces on each line as fit. A piece that is too wide has a line to itself. */
export function packed(pieces: readonly string[], width: number, gap = ''): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && stringWidth(last + gap + piece) <= width) {
      lines[lines.length - 1] = last + gap + piece;
    } else {
      lines.push(piece.trimStart());
    }
  }
  return lines.map((line) => line.trimEnd());
}

export function wrapped(text: string, width: number): string[] {
  return stringWidth(text) <= width ? [text] : packed(text.match(UNBREAKABLE) ?? [], width);
}
