// A stretch of real changes to one search, from a file with the columns time, room, area and rent.
// The first time lists every room. A later row is a room that came, changed its rent or is `gone`.
import { readFileSync } from 'node:fs';

export interface Offer {
  readonly area: number;
  readonly rent: number;
}

export class Week {
  readonly start: number;
  readonly end: number;
  private readonly rows: { time: number; id: string; offer?: Offer }[];

  constructor(readonly file: string) {
    const [, ...lines] = readFileSync(file, 'utf8').trim().split(/\r?\n/);
    this.rows = lines.map((line) => {
      const [time = '', room, area, rent] = line.split('\t');
      const offer = rent === 'gone' ? undefined : { area: Number(area), rent: Number(rent) };
      return { time: Date.parse(time), id: String(800_000_000 + Number(room)), offer };
    });
    this.start = this.rows[0]?.time ?? 0;
    this.end = this.rows.at(-1)?.time ?? 0;
  }

  /** The rooms that are free at `time`, by their listing ids. */
  at(time: number): Map<string, Offer> {
    const free = new Map<string, Offer>();
    for (const { id, offer } of this.rows.filter((row) => row.time <= time)) {
      if (offer) {
        free.set(id, offer);
      } else {
        free.delete(id);
      }
    }
    return free;
  }
}
