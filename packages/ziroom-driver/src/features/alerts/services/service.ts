import type { PushMessage } from '@ziroom/analysis';
import { quoted } from '@ziroom/core';
import type { SendFault } from '../../../messages/alerts.ts';
import type { StoredChannel } from '../../../store/user/channel-file.ts';

/** All that it takes to reach a channel. */
export type ChannelAddress = Pick<StoredChannel, 'kind' | 'address' | 'secret'>;

export interface Quota {
  readonly perDay?: number;
  readonly perMinute?: number;
}

/** How long a service that has refused wants to be left alone. */
export type Rest = 'ten_minutes' | 'until_tomorrow';

export type ServiceAnswer =
  | { readonly kind: 'accepted' }
  | { readonly kind: 'refused'; readonly fault: SendFault; readonly rest?: Rest };

export const NOT_ITS_ANSWER: ServiceAnswer = {
  kind: 'refused',
  fault: { code: 'not_the_services_answer' },
};

export interface JsonPost {
  readonly url: URL;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body: object;
}

export interface ServiceReply {
  readonly status: number;
  /** Empty if the reply was not a JSON object. */
  readonly json: Readonly<Record<string, unknown>>;
}

/** A service that takes a message as one POST of JSON. */
export interface WebService {
  quota(target: ChannelAddress): Quota;
  fits(message: PushMessage): boolean;
  post(target: ChannelAddress, message: PushMessage, now: Date): JsonPost;
  judge(reply: ServiceReply): ServiceAnswer;
}

export function byteLength(content: string | object): number {
  return Buffer.byteLength(typeof content === 'string' ? content : JSON.stringify(content));
}

interface Codes {
  /** The reply's fields that hold its code and its words. */
  readonly fields: readonly [code: string, words: string];
  readonly accepted: number;
  readonly rests?: Readonly<Record<number, Rest>>;
}

/** Several services refuse with HTTP 200, so only their own code tells. */
export function judgeByCode({ status, json }: ServiceReply, codes: Codes): ServiceAnswer {
  const [code, words] = codes.fields.map((field) => json[field]);
  if (code === codes.accepted && status < 300) {
    return { kind: 'accepted' };
  }
  if (code === undefined) {
    return status < 300 ? NOT_ITS_ANSWER : { kind: 'refused', fault: quoted(`HTTP ${status}`) };
  }
  return {
    kind: 'refused',
    fault: quoted(`${code} ${words ?? ''}`),
    rest: codes.rests?.[Number(code)],
  };
}
