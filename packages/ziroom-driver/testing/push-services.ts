// Stand-ins on loopback for the push services, each with the limits, signatures and refusals that
// its maker documents. They share no code with the adapters.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';

export const PUSH_KINDS = [
  'serverchan',
  'bark',
  'pushplus',
  'wecom',
  'dingtalk',
  'feishu',
  'ntfy',
] as const;
export type PushKind = (typeof PUSH_KINDS)[number];

const KEY = 'Kq7Zp2Lm9Xc4Vb8Nh3Rt6W';
const SECRET = 'SECdemo';

// biome-ignore lint/suspicious/noExplicitAny: each stand-in checks the fields that it reads
type Body = Record<string, any>;
type Answer = readonly [status: number, json: object];

type Failure = 'outage' | 'hang_up' | 'silence' | 'portal' | 'redirect';

interface Post {
  readonly url: URL;
  readonly body: Body;
  readonly raw: string;
}

interface StandIn {
  /** What a user would paste, after the origin. */
  readonly path: string;
  readonly secret?: string;
  readonly accepted: Answer;
  /** What it answers while it is told to fail. */
  readonly outage: Answer;
  isFor(url: URL): boolean;
  /** Its answer to a post that it would not take. */
  refusal(post: Post): Answer | undefined;
  /** All that the user would read. */
  text(body: Body): string;
}

const bytes = (text: string): number => Buffer.byteLength(text);
const hmac = (key: string, message: string): string =>
  createHmac('sha256', key).update(message).digest('base64');

const STAND_INS: Readonly<Record<PushKind, StandIn>> = {
  serverchan: {
    path: `/SCT${KEY}.send`,
    accepted: [200, { code: 0, message: '', data: {} }],
    outage: [400, { code: 40001, message: '超过当天的发送次数限制[5]' }],
    isFor: ({ pathname }) => pathname.endsWith('.send'),
    refusal({ url, body: { title, desp, short } }) {
      if (!url.pathname.includes(KEY)) {
        return [400, { code: 40001, message: `[AUTH]错误的Key ${url.pathname}` }];
      }
      const fits = [...title].length <= 32 && [...short].length <= 64 && bytes(desp) <= 32 * 1024;
      return fits && !title.includes('\n')
        ? undefined
        : [400, { code: 20001, message: '格式错误' }];
    },
    text: ({ title, desp }) => `${title}\n${desp}`,
  },
  pushplus: {
    path: `/send?token=${KEY}`,
    accepted: [200, { code: 200, msg: '请求成功', data: 'id' }],
    outage: [200, { code: 500, msg: '系统异常，请稍后再试' }],
    isFor: ({ pathname }) => pathname === '/send',
    refusal({ body: { token, title, content } }) {
      if (token === 'unverified') {
        return [200, { code: 905, msg: '账户未进行实名认证' }];
      }
      if (token !== KEY) {
        return [200, { code: 903, msg: `无效的用户token ${token}` }];
      }
      const fits = title.length <= 100 && content.length <= 20_000;
      return fits ? undefined : [200, { code: 999, msg: '内容过长' }];
    },
    text: ({ title, content }) => `${title}\n${content}`,
  },
  wecom: {
    path: `/cgi-bin/webhook/send?key=${KEY}`,
    accepted: [200, { errcode: 0, errmsg: 'ok' }],
    outage: [200, { errcode: 45009, errmsg: 'api freq out of limit' }],
    isFor: ({ pathname }) => pathname === '/cgi-bin/webhook/send',
    refusal({ url, body }) {
      if (url.searchParams.get('key') !== KEY) {
        return [200, { errcode: 93000, errmsg: `invalid webhook url ${url.search}` }];
      }
      const fits = body.msgtype === 'text' && bytes(body.text.content) <= 2048;
      return fits ? undefined : [200, { errcode: 40058, errmsg: 'exceed max length' }];
    },
    text: ({ text }) => text.content,
  },
  dingtalk: {
    path: `/robot/send?access_token=${KEY}`,
    secret: SECRET,
    accepted: [200, { errcode: 0, errmsg: 'ok' }],
    outage: [200, { errcode: 410100, errmsg: 'send too fast' }],
    isFor: ({ pathname }) => pathname === '/robot/send',
    refusal({ url: { searchParams: query }, body, raw }) {
      const timestamp = query.get('timestamp');
      const isFresh = Math.abs(Date.now() - Number(timestamp)) < 3_600_000;
      if (query.get('access_token') !== KEY) {
        return [200, { errcode: 300005, errmsg: 'token is not exist' }];
      }
      if (!isFresh || query.get('sign') !== hmac(SECRET, `${timestamp}\n${SECRET}`)) {
        return [200, { errcode: 310000, errmsg: 'sign not match' }];
      }
      if (!body.text.content.includes('自如')) {
        return [200, { errcode: 310000, errmsg: 'keywords not in content' }];
      }
      return bytes(raw) <= 20_000 ? undefined : [200, { errcode: 460101, errmsg: 'too long' }];
    },
    text: ({ text }) => text.content,
  },
  feishu: {
    path: `/open-apis/bot/v2/hook/${KEY}`,
    secret: SECRET,
    accepted: [200, { code: 0, msg: 'success', StatusCode: 0 }],
    outage: [200, { code: 11232, msg: 'frequency limited' }],
    isFor: ({ pathname }) => pathname.startsWith('/open-apis/'),
    refusal({ url, body: { timestamp, sign, msg_type }, raw }) {
      const isFresh = Math.abs(Date.now() / 1000 - Number(timestamp)) < 3600;
      if (!url.pathname.endsWith(KEY)) {
        return [200, { code: 19001, msg: 'param invalid: incoming webhook access token invalid' }];
      }
      if (
        typeof timestamp !== 'string' ||
        !isFresh ||
        sign !== hmac(`${timestamp}\n${SECRET}`, '')
      ) {
        return [200, { code: 19021, msg: 'sign match fail' }];
      }
      const fits = msg_type === 'text' && bytes(raw) <= 20_000;
      return fits ? undefined : [200, { code: 9499, msg: 'Bad Request' }];
    },
    text: ({ content }) => content.text,
  },
  ntfy: {
    path: `/${KEY}`,
    accepted: [200, { id: 'a', event: 'message' }],
    outage: [429, { code: 42901, http: 429, error: 'limit reached: too many requests' }],
    isFor: ({ pathname }) => pathname === '/',
    refusal({ body: { topic, message } }) {
      if (topic !== KEY) {
        return [403, { code: 40301, http: 403, error: 'forbidden' }];
      }
      return bytes(message) < 4096 ? undefined : [413, { code: 41303, error: 'too large' }];
    },
    text: ({ title, message }) => `${title}\n${message}`,
  },
  bark: {
    path: `/${KEY}/这里改成你自己的推送内容`,
    accepted: [200, { code: 200, message: 'success' }],
    outage: [500, { code: 500, message: 'push failed' }],
    isFor: ({ pathname }) => /^\/\w{22}$/.test(pathname),
    refusal({ url, raw }) {
      if (url.pathname !== `/${KEY}`) {
        return [400, { code: 400, message: `failed to get [${url.pathname}] device token` }];
      }
      // Room for what the server adds for Apple.
      return bytes(raw) <= 3800 ? undefined : [500, { code: 500, message: 'PayloadTooLarge' }];
    },
    text: ({ title, body }) => `${title}\n${body}`,
  },
};

export interface PushServices {
  readonly origin: string;
  /** The one key that every stand-in knows. */
  readonly key: string;
  /** How each of these fails for now: by its own code, or before it has read the post. */
  readonly failing: Map<PushKind, Failure>;
  /** Called once a message has been taken, before the answer is sent. */
  onMessage: (kind: PushKind) => void;
  /** The path of every request. */
  readonly paths: string[];
  channel(kind: PushKind): { kind: PushKind; address: string; secret?: string };
  /** The messages that were accepted, oldest first. */
  inbox(kind: PushKind): string[];
  close(): void;
}

function respond(
  response: ServerResponse,
  failure: Failure | undefined,
  answer: () => Answer,
): void {
  if (failure === 'hang_up') {
    response.destroy();
  } else if (failure === 'portal') {
    response.end('<title>请登录校园网</title>');
  } else if (failure === 'redirect') {
    response.writeHead(307, { location: '/elsewhere' }).end();
  } else if (failure !== 'silence') {
    const [status, json] = answer();
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
  }
}

export async function servePushServices(): Promise<PushServices> {
  const inboxes = new Map<PushKind, string[]>(PUSH_KINDS.map((kind) => [kind, []]));
  const answerTo = (kind: PushKind, url: URL, raw: string): Answer => {
    const standIn = STAND_INS[kind];
    const body = JSON.parse(raw);
    const refusal = services.failing.has(kind)
      ? standIn.outage
      : standIn.refusal({ url, body, raw });
    if (!refusal) {
      services.inbox(kind).push(standIn.text(body));
      services.onMessage(kind);
    }
    return refusal ?? standIn.accepted;
  };
  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? '', services.origin);
    const raw = await readText(request).catch(() => '');
    const kind = PUSH_KINDS.find((candidate) => STAND_INS[candidate].isFor(url));
    services.paths.push(url.pathname);
    if (kind && raw && request.headers['content-type']?.startsWith('application/json')) {
      respond(response, services.failing.get(kind), () => answerTo(kind, url, raw));
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const services: PushServices = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    key: KEY,
    failing: new Map(),
    onMessage: () => undefined,
    paths: [],
    channel(kind) {
      const { path, secret } = STAND_INS[kind];
      return { kind, address: services.origin + path, secret };
    },
    inbox: (kind) => inboxes.get(kind) ?? [],
    close: () => server.close().closeAllConnections(),
  };
  return services;
}
