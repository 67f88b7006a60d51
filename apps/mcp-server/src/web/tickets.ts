// Lets a browser be opened on the app without its keys. An opener gets the address as an argument,
// which other users of the computer can read for as long as the browser runs. So it gets a ticket,
// which leads to the keys once.
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { makeSecret } from './guard.ts';

export const TICKET_CALL = '/api/newTicket';
export const ENTRANCE = '/enter';

const VALID_MS = 5 * 60_000;
const ANSWER_WITHIN_MS = 5000;

export class Tickets {
  private readonly expiries = new Map<string, number>();

  issue(): string {
    const ticket = makeSecret();
    this.expiries.set(ticket, Date.now() + VALID_MS);
    return ticket;
  }

  /** Whether it was valid. It no longer is. */
  spend(ticket: string): boolean {
    const expiry = this.expiries.get(ticket) ?? 0;
    this.expiries.delete(ticket);
    return Date.now() < expiry;
  }
}

/** Asks the app at `address`, which has its keys, for an address that works once. Nothing if it does not answer. */
export async function fetchEntrance(address: string): Promise<string | undefined> {
  const { origin, hash } = new URL(address);
  const [token] = hash.replace('#key=', '').split('.');
  try {
    // Not `fetch`, which NODE_USE_ENV_PROXY would send to a proxy, with the token.
    const call = request(origin + TICKET_CALL, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      agent: false,
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    const [response] = await once(call.end(), 'response');
    const query = new URLSearchParams({ ticket: await text(response) });
    return response.statusCode === 200 ? `${origin}${ENTRANCE}?${query}` : undefined;
  } catch {
    return undefined;
  }
}
