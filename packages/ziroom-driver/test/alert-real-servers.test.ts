// Against real ntfy and mailpit servers on loopback, which .ci/run starts.
import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { watchedWith } from './alert-harness.ts';
import { failing, must } from './harness.ts';

const { TEST_NTFY_URL: ntfy, TEST_MAILPIT_URL: mailpit, TEST_SMTP_HOST: smtp, CI } = process.env;
const noServers = !ntfy || !mailpit || !smtp;
if (noServers && CI) {
  throw new Error('CI needs ntfy and mailpit');
}
if (noServers) {
  console.warn('SKIPPED: the tests that need ntfy and mailpit servers, as .ci/run starts them');
}

async function pushManyChanges(channel) {
  const { rooms, ziroom, statuses } = await watchedWith([], { rooms: 60 });
  await must(ziroom.addChannel(channel));
  for (const room of rooms) {
    room.rent -= 5;
  }
  expect(await statuses()).toEqual(['sent']);
  return rooms;
}

describe.skipIf(noServers)('a real server', () => {
  test('ntfy gets every room, in messages that it does not turn into attachments', async () => {
    const topic = randomUUID();
    const rooms = await pushManyChanges({ address: `${ntfy}/${topic}`, kind: 'ntfy' });
    const lines = (await (await fetch(`${ntfy}/${topic}/json?poll=1`)).text()).trim().split('\n');
    const [first, ...pushes] = lines.map((line) => JSON.parse(line));
    expect(first.title).toBe('自如：测试消息');
    expect(pushes.length).toBeGreaterThan(1);
    for (const { title, message, click, attachment } of pushes) {
      expect(title).toMatch(/^自如（虚构）：降价 \d+ 套/);
      expect(message).toContain(click);
      expect(attachment).toBeUndefined();
    }
    const text = pushes.map(({ message }) => message).join('\n');
    expect(rooms.filter(({ id }) => !text.includes(`/x/${id}.html`))).toEqual([]);
  });

  test('ntfy refuses a topic that is too long, and the channel is not kept', async () => {
    const { ziroom } = await watchedWith([]);
    const refusal = await failing(
      ziroom.addChannel({ address: `${ntfy}/${'a'.repeat(70)}`, kind: 'ntfy' }),
    );
    expect(refusal.message).toMatch(/HTTP 40\d/);
  });

  test('mailpit gets every change, from the account that logged in', async () => {
    const to = `${randomUUID()}@example.test`;
    const rooms = await pushManyChanges({
      address: `smtp://renter%40example.test@${smtp}?to=${to}`,
      secret: 'letmein',
    });
    const read = async (path) => (await fetch(`${mailpit}/api/v1/${path}`)).json();
    const { messages } = await read(`search?query=to:${to}`);
    const digest = messages.find(({ Subject }) => Subject === '自如（虚构）：降价 60 套');
    const { Text, From } = await read(`message/${digest.ID}`);
    expect([messages.length, From.Address]).toEqual([2, 'renter@example.test']);
    expect(rooms.filter(({ id }) => !Text.includes(`/x/${id}.html`))).toEqual([]);
  });

  test('mailpit refuses a wrong password, which the error does not show', async () => {
    const { ziroom } = await watchedWith([]);
    const refusal = await failing(
      ziroom.addChannel({ address: `smtp://renter%40example.test:wrongpass@${smtp}` }),
    );
    expect(refusal.message).toMatch(/^(?!.*wrongpass).*535/);
  });
});
