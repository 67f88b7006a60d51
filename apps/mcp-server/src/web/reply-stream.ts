import type { ServerResponse } from 'node:http';
import type { CallResult, ReplyLine } from '../../../web/src/api/web-api.ts';

/** A room set holds every room so far, which may be megabytes. */
const BETWEEN_ROOM_SETS_MS = 250;

type RoomsLine = Extract<ReplyLine, { kind: 'rooms' }>;

/** The reply to one call, as lines of JSON. */
export class ReplyStream {
  private unsent?: RoomsLine;
  private pause?: NodeJS.Timeout;

  constructor(private readonly response: ServerResponse) {
    response.setHeader('content-type', 'application/x-ndjson; charset=utf-8');
    response.once('close', () => clearTimeout(this.pause));
  }

  send(line: ReplyLine): void {
    if (this.isOpen()) {
      this.response.write(`${JSON.stringify(line)}\n`);
    }
  }

  /** The first goes at once. Of those that come faster than they can be used, the latest goes. */
  sendRooms(rooms: RoomsLine['rooms']): void {
    this.unsent = { kind: 'rooms', rooms };
    if (!this.pause) {
      this.sendUnsent();
    }
  }

  end(result: CallResult<unknown>): void {
    // A failure must not cost the rooms that were read before it.
    if (result.error && this.unsent) {
      this.send(this.unsent);
    }
    clearTimeout(this.pause);
    this.send({ kind: 'result', result });
    this.response.end();
  }

  private isOpen(): boolean {
    return !this.response.writableEnded && !this.response.destroyed;
  }

  private sendUnsent(): void {
    this.pause = undefined;
    if (!this.unsent || !this.isOpen()) {
      return;
    }
    if (!this.response.writableNeedDrain) {
      this.send(this.unsent);
      this.unsent = undefined;
    }
    this.pause = setTimeout(() => this.sendUnsent(), BETWEEN_ROOM_SETS_MS);
  }
}
