export interface Answer {
  readonly status: number;
  readonly body?: string | Uint8Array;
  readonly headers?: Readonly<Record<string, string>>;
  /** Infinity never answers. */
  readonly delayMs?: number;
  /** The connection breaks half-way through the body. */
  readonly breaks?: boolean;
  /** Over a real connection, the response is never ended. */
  readonly staysOpen?: boolean;
  /** What the page's script does, for a backend that runs none: it sets this cookie and reloads. */
  readonly reloadsWith?: string;
}

export const PASS_COOKIE = 'fake_pass=1';

const titled = (status: number, title: string, body = title): Answer => ({
  status,
  body: `<!DOCTYPE html><meta charset="utf-8"><title>${title}</title><body>${body}</body>`,
});
export const redirect = (location: string): Answer => ({ status: 302, headers: { location } });
const pass = `document.cookie = '${PASS_COOKIE}; domain=ziroom.com; path=/'; location.reload()`;

export const SELF_RELOADING: Answer = {
  status: 200,
  body: `<script>/* EO_Bot_Ssid __tst_status */ setTimeout(() => { ${pass} }, 120)</script>`,
  reloadsWith: PASS_COOKIE,
};

/** What the site may answer in place of a page. */
export const FAULTS = {
  forbidden: titled(403, '403 Forbidden'),
  intercepted: titled(200, '请求已被拦截'),
  status_567: titled(567, 'Restricted'),
  verification: titled(
    200,
    'Security Verification',
    `<button id="pass" onclick="${pass}">I am a person</button>`,
  ),
  slider: redirect('http://hot.ziroom.com/zrk-rent/valid?back=1'),
  empty_body: { status: 200, body: '' },
  titled_but_empty: titled(200, '自如', ' '),
  endless_check: { status: 200, body: '<script>/* EO_Bot_Ssid */</script>' },
  rate_limited: titled(429, 'Too Many Requests'),
  server_error: titled(502, 'Bad Gateway'),
  not_found: titled(404, '自如'),
  taken_down: titled(200, '自如', '抱歉，该房源已下架'),
  unknown_page: titled(200, '自如全新改版'),
  download: {
    ...titled(200, '自如', '下载<script></script>'),
    headers: { 'content-disposition': 'attachment' },
  },
  loop: redirect('?again'),
  other_city: redirect('https://tj.ziroom.com/z/'),
  off_site: redirect('https://ziroom.com.example.test/z/'),
  oversized: { status: 200, body: '<p>padding</p>'.repeat(400_000) },

  hang: { status: 200, delayMs: Infinity },
} as const satisfies Record<string, Answer>;

/** `broken_off` is the page itself, over a connection that breaks. */
export type FaultKind = keyof typeof FAULTS | 'broken_off';
