import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../core/test/words.ts';
import { readPastedChannel } from '../src/features/alerts/pasted-channel.ts';
import { DINGTALK, FEISHU } from '../src/features/alerts/services/robots.ts';
import { PUSH_KINDS } from '../testing/index.ts';
import { watchedWith } from './alert-harness.ts';
import { failing, inMemory, must, scratchFolder } from './harness.ts';

const UUID = '693a91f6-7abc-4bc4-97a0-0ec2aa5afe0d';
const HEX = '0123456789abcdef0123456789abcdef';
const WECOM = `https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=${UUID}`;
const DING = `https://oapi.dingtalk.com/robot/send?access_token=${HEX}${HEX}`;

test.each([
  ['SCT12345TAbc', 'serverchan', 'https://sctapi.ftqq.com/SCT12345TAbc.send'],
  ['SendKey：ＳＣＴ12345TAbc\u200b。', 'serverchan', 'https://sctapi.ftqq.com/SCT12345TAbc.send'],
  ['http://sctapi.ftqq.com/SCT1T.send?title=x', 'serverchan', 'https://sctapi.ftqq.com/SCT1T.send'],
  ['sctp123tAbc', 'serverchan', 'https://123.push.ft07.com/send/sctp123tAbc.send'],
  [
    'https://123.push.ft07.com/send/sctp123tAbc.send',
    'serverchan',
    'https://123.push.ft07.com/send/sctp123tAbc.send',
  ],
  ['https://api.day.app/AbC123/这里改成你自己的推送内容', 'bark', 'https://api.day.app/AbC123'],
  ['“api.day.app/AbC123/Title/Body Text”', 'bark', 'https://api.day.app/AbC123'],
  [HEX, 'pushplus', 'https://www.pushplus.plus/send', HEX],
  [
    `http://www.pushplus.plus/send?token=${HEX}&title=XXX`,
    'pushplus',
    'https://www.pushplus.plus/send',
    HEX,
  ],
  [`Webhook地址：${WECOM}，请保管好`, 'wecom', WECOM],
  [`${DING}\nSEC${HEX}`, 'dingtalk', DING, `SEC${HEX}`],
  [
    `<https://open.larksuite.com/open-apis/bot/v2/hook/${UUID}>`,
    'feishu',
    `https://open.larksuite.com/open-apis/bot/v2/hook/${UUID}`,
  ],
  ['ntfy.sh/my_rooms-1/', 'ntfy', 'https://ntfy.sh/my_rooms-1'],
  [
    'smtp://me%40a.cn:p%40ss@mail.a.cn:587?sendmail=true',
    'email',
    'smtp://me%40a.cn@mail.a.cn:587?from=me%40a.cn&to=me%40a.cn',
    'p@ss',
  ],
])('%s is for %s', (pasted, kind, address, secret = undefined) => {
  expect(readPastedChannel({ address: pasted })._unsafeUnwrap()).toEqual({ kind, address, secret });
});

test("a mailbox needs its provider's code, and --kind makes any key or host serve", () => {
  const read = (request) => readPastedChannel(request)._unsafeUnwrap();
  expect(read({ address: '12345@QQ.com', secret: 'abcd efgh' })).toMatchObject({
    address: expect.stringMatching(/^smtps:\/\/12345%40QQ.com@smtp.qq.com:465\?/),
    secret: 'abcdefgh',
  });
  expect(read({ address: UUID, kind: 'wecom' }).address).toBe(WECOM);
  expect(read({ address: 'http://nas:81/push/rooms/', kind: 'ntfy' }).address).toBe(
    'http://nas:81/push/rooms',
  );
});

test.each([
  [UUID, /does not tell which service/],
  ['12345@qq.com', /授权码/],
  ['a@example.test', /smtps:/],
  ['https://api.day.app/', /key is missing/],
  [`${WECOM} ${DING}`, /several addresses/],
  ['https://api.day.app.example.test/k', /not on a known/],
  ['https://api.day.app@example.test/k', /not on a known/],
  ['https://ntfy.sh:8443/k', /not on a known/],
])('%s is refused with its cause', (address, cause) => {
  expect(inEnglish(readPastedChannel({ address }).error.note)).toMatch(cause);
});

test('the two signatures match their published vectors', () => {
  const message = { title: '自如', paragraphs: [] };
  const sign = (service, secret, time) =>
    service.post({ address: DING, secret }, message, new Date(time));
  expect(sign(DINGTALK, 'SECdemo', 1_700_000_000_000).url.search).toContain(
    '&timestamp=1700000000000&sign=lOvVf9TQCVugV68mGbSZCg0gzOl1SVjxWi1MyVZCUuA%3D',
  );
  expect(sign(FEISHU, 'demo', 100_000).body).toMatchObject({
    timestamp: '100',
    sign: 'jquNHnVOwmDRfw+vqTIrY5dooJAgi5EcRtLsQE4wfXg=',
  });
});

describe.each(PUSH_KINDS)('%s', (kind) => {
  test('is kept once its test message is accepted, and its key is never shown', async () => {
    const { services, dataDir } = await watchedWith([]);
    const lines = [];
    const { ziroom } = inMemory({}, { dataDir, onDebug: (line) => lines.push(line) });
    const right = services.channel(kind);
    const wrongKey = services.key.replace('Kq7', 'Bad');
    const refused = await failing(
      ziroom.addChannel({ ...right, address: right.address.replace(services.key, wrongKey) }),
    );
    expect([refused.code, (await must(ziroom.getAlerts())).channels]).toEqual([
      'invalid_argument',
      [],
    ]);

    const shown = [await must(ziroom.addChannel(right)), await must(ziroom.addChannel(right))];
    expect(services.inbox(kind)).toEqual(Array(2).fill(expect.stringContaining('测试消息')));
    const alerts = await must(ziroom.getAlerts());
    expect(alerts.channels).toMatchObject([{ name: kind, kind }]);
    expect(JSON.stringify([refused, shown, alerts, lines])).not.toMatch(/Zp2Lm9|SECdemo/);
  });

  test('is not added by a redirect, which is not followed', async () => {
    const { services, ziroom } = await watchedWith([]);
    services.failing.set(kind, 'redirect');
    expect((await failing(ziroom.addChannel(services.channel(kind)))).message).toContain(
      'redirect',
    );
    expect(services.paths).toHaveLength(1);
  });
});

test("a robot's missing secret, and a login page in the service's place, are refusals", async () => {
  const { services, ziroom } = await watchedWith([]);
  const unsigned = { ...services.channel('feishu'), secret: undefined };
  expect((await failing(ziroom.addChannel(unsigned))).message).toMatch(/19021.*secret/);
  services.failing.set('wecom', 'portal');
  expect((await failing(ziroom.addChannel(services.channel('wecom')))).message).toContain(
    'login page',
  );
});

test('servicesOnly takes no mailbox and no other host, and sends nothing', async () => {
  const { services, ziroom } = await watchedWith([]);
  const { address } = services.channel('bark');
  for (const request of [
    { address },
    { address, kind: 'bark' },
    { address: '1@qq.com', secret: 'x' },
  ]) {
    const refusal = await failing(ziroom.addChannel(request, { servicesOnly: true }));
    expect(refusal.message).toContain('ziroom-mcp alerts add');
  }
  expect(services.paths).toEqual([]);
});

test('a channel is removed by its name or its address, and a wrong name is not echoed', async () => {
  const { services, ziroom } = await watchedWith(['bark', 'wecom']);
  expect((await failing(ziroom.removeChannel('SCTsecret'))).message).toBe(
    'Name one channel of these: bark, wecom.',
  );
  await must(ziroom.removeChannel(services.channel('bark').address));
  await must(ziroom.removeChannel('ＷeCom'));
  expect((await must(ziroom.getAlerts())).channels).toEqual([]);
});

test("secrets are in one file, which is the user's alone, and in no doctor's capture", async () => {
  const { dataDir, services, rooms, ziroom, run } = await watchedWith(['dingtalk']);
  rooms[0].rent -= 50;
  await run();
  await must(ziroom.runDoctor({ city: '武汉', saveTo: join(dataDir, 'capture') }));
  const files = readdirSync(dataDir, { recursive: true }).filter((name) =>
    statSync(join(dataDir, name)).isFile(),
  );
  const withKey = files.filter((name) => readFileSync(join(dataDir, name)).includes(services.key));
  expect([files.length > 10, withKey]).toEqual([true, [join('alerts', 'channels.json')]]);
  if (process.platform !== 'win32') {
    expect(statSync(join(dataDir, withKey[0])).mode & 0o777).toBe(0o600);
  }
});

function withChannelFile(text: string) {
  const dataDir = scratchFolder();
  const file = join(dataDir, 'alerts', 'channels.json');
  mkdirSync(join(dataDir, 'alerts'));
  writeFileSync(file, text);
  return { file, ...inMemory({}, { dataDir }) };
}

test('a file of channels in format 1 opens whole', async () => {
  const { ziroom } = withChannelFile(
    readFileSync(new URL('./channels-format-1.json', import.meta.url), 'utf8'),
  );
  expect((await must(ziroom.getAlerts())).channels).toMatchObject([
    { name: 'dingtalk', address: '127.0.0.1:9/***cdef' },
    { name: 'email', address: 'r***@example.test' },
  ]);
});

test('a damaged file of channels is an error that quotes none of it, and is left as it is', async () => {
  const { file, ziroom } = withChannelFile('{"channels": SCTsecret');
  for (const call of [
    ziroom.getAlerts(),
    ziroom.addChannel({ address: 'SCT1T' }),
    ziroom.deliverAlerts(),
  ]) {
    expect((await failing(call)).message).toMatch(/^(?!.*SCTsecret).*damaged/);
  }
  expect(readFileSync(file, 'utf8')).toBe('{"channels": SCTsecret');
});
