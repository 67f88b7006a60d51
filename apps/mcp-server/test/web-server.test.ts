import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { FakeSite } from '@ziroom/driver/fake';
import { lacks, servePushServices } from '@ziroom/driver/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { fetchEntrance } from '../src/web/tickets.ts';
import { startAppOnFakeSite } from './app-on-fake-site.ts';
import { BINARY, cleanEnvironment, run, scratchFolder } from './binary.ts';
import { takeComplaints, useWebApp } from './web-harness.ts';

const FILES = { 'app.js': '// the script', 'app.css': '/* the styles */' };
const SEARCH = { city: '武汉', filters: { area: ['洪山/光谷'], rental_type: ['整租'] } };
const CHINESE = /\p{Script=Han}/u;

/** Talks to the app at an address as its page would, unless told to differ. */
function clientOf(address: string) {
  const { origin, hash } = new URL(address);
  const [token, linkKey] = hash.replace('#key=', '').split('.');
  const open = async (path, { method = 'GET', headers = {}, body = undefined } = {}) => {
    const sent = request(origin, { path, method, headers, agent: false }).end(body);
    const [response] = await once(sent, 'response');
    return response;
  };
  const send = async (path, options = {}) => {
    const response = await open(path, options);
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  const asPage = (body, headers = {}) => ({
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, origin, ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const post = (name, body = {}, headers = {}) => send(`/api/${name}`, asPage(body, headers));
  const lines = async (name, body = {}, headers = {}) =>
    (await post(name, body, headers)).body
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const call = async (name, body = {}, headers = {}) =>
    (await lines(name, body, headers)).at(-1).result;
  const begin = (name, body) => open(`/api/${name}`, asPage(body));
  return { token, linkKey, send, post, lines, call, begin };
}

async function startApp(options = {}) {
  const app = await startAppOnFakeSite(FILES, options);
  onTestFinished(() => app.close());
  return { ...app, ...clientOf(app.addressOf()) };
}

/** Another program on this computer, which notes what it is sent. */
async function startNeighbour() {
  const heard = [];
  const server = createServer((sent, response) => {
    heard.push({ url: sent.url, headers: sent.headers });
    response.writeHead(200, { 'content-type': 'text/html' }).end('<title>neighbour</title>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { port, origin: `http://127.0.0.1:${port}`, heard };
}

const linkOf = (room) => `https://wh.ziroom.com/x/${room.id}.html`;

describe('the guards', () => {
  test("a browser's opener is given no key, but a ticket that leads to the keys once", async () => {
    const app = await startApp();
    const entrance = await fetchEntrance(app.addressOf());
    expect(entrance).not.toContain(app.token);
    expect(entrance).not.toContain(app.linkKey);
    const { pathname, search } = new URL(entrance);
    const enter = async () => (await app.send(pathname + search)).headers.location;
    expect(await enter()).toBe(`/#key=${app.token}.${app.linkKey}`);
    expect(await enter()).toBe('/');
    expect((await app.send('/enter')).headers.location).toBe('/');
    expect(await fetchEntrance(app.addressOf().replace(app.token, 'guess'))).toBeUndefined();
  });

  test('a call needs the token of this start, and the key of links is not it', async () => {
    const app = await startApp();
    const mark = { url: linkOf(app.site.rooms('武汉')[0]), mark: 'saved' };
    for (const authorization of ['', 'Bearer ', `Bearer ${app.linkKey}`, `Bearer ${app.token}x`]) {
      expect((await app.post('markListing', mark, { authorization })).status).toBe(401);
    }
    expect((await app.call('listMarkedListings')).value.total).toBe(0);

    await app.restart();
    expect((await app.call('markListing', mark)).error).toEqual({
      code: 'app_restarted',
      message: expect.stringContaining('ziroom-mcp app'),
    });
    expect((await clientOf(app.addressOf()).call('markListing', mark)).value.mark).toBe('saved');
  });

  test('another Host or Origin is refused, though it has the token', async () => {
    const app = await startApp();
    const { port } = new URL(app.origin);
    const neighbour = await startNeighbour();
    const foreign = [
      { host: `rebound.invalid:${port}`, origin: `http://rebound.invalid:${port}` },
      { host: `127.0.0.1:${neighbour.port}`, origin: neighbour.origin },
      { origin: neighbour.origin },
      { origin: 'null' },
    ];
    for (const headers of foreign) {
      expect((await app.post('getRecent', {}, headers)).status, headers.origin).toBe(403);
      expect((await app.send('/', { headers })).status, headers.origin).toBe(403);
    }
    const byName = { host: `localhost:${port}`, origin: `http://localhost:${port}` };
    expect((await app.post('getRecent', {}, byName)).status).toBe(200);
  });

  test('every route gives the page, with a strict policy, and with no key or cookie', async () => {
    const app = await startApp();
    for (const path of ['/', '/room/123?city=x', '/../package.json', '//', '/%']) {
      const { status, headers, body } = await app.send(path);
      expect(status, path).toBe(200);
      expect(body).toContain('<script type="module" src="/app.js">');
      expect(body).not.toContain(app.token);
      expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
      expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|http/);
      expect(headers['referrer-policy']).toBe('no-referrer');
      expect(headers['set-cookie']).toBeUndefined();
    }
    expect((await app.send('/app.js')).body).toBe(FILES['app.js']);
  });

  test('a bad request is refused in Chinese, and the server goes on', async () => {
    const app = await startApp();
    const refused = [
      ['markListing', { note: '长'.repeat(400_000) }, 413],
      ['getRecent', '{', 400],
      ['getRecent', 'null', 400],
      ['clearMemory', {}, 404],
      ['constructor', {}, 404],
    ];
    for (const [name, body, status] of refused) {
      const reply = await app.post(name, body);
      expect(reply.status, name).toBe(status);
      expect(JSON.parse(reply.body).result.error.message).toMatch(CHINESE);
    }
    expect((await app.send('/api/getRecent')).status).toBe(404);
    const wrong = {
      browseRooms: { city: '火星' },
      getListing: { url: 7 },
      deleteWatch: {},
      removeChannel: {},
      makePage: { cards: [1] },
      setSchedule: { schedule: 'maybe' },
    };
    for (const [name, body] of Object.entries(wrong)) {
      expect((await app.call(name, body)).error, name).toEqual({
        code: 'invalid_argument',
        message: expect.stringMatching(CHINESE),
      });
    }
  });

  test("a photo needs the key of links, and comes from the site's hosts only", async () => {
    const app = await startApp();
    const neighbour = await startNeighbour();
    const photo = (url, key = app.linkKey) =>
      app.send(`/files/photo?${new URLSearchParams({ url, width: '640', key })}`);
    const own = `https://img.ziroom.com/${app.site.rooms('武汉')[0].id}.jpg`;
    expect(await photo(own)).toMatchObject({
      status: 200,
      headers: { 'content-type': 'image/png' },
    });
    expect((await photo(own, '')).status).toBe(401);
    expect((await photo(`${neighbour.origin}/a.jpg`)).status).toBe(404);
    expect(neighbour.heard).toEqual([]);
  });

  test('a made page needs the key of links, and is shown in a sandbox', async () => {
    const app = await startApp();
    const { page_id } = (await app.ziroom.savePage('<p>我的备注</p>'))._unsafeUnwrap();
    const shown = await app.send(`/files/page?id=${page_id}&key=${app.linkKey}`);
    expect(shown.body).toBe('<p>我的备注</p>');
    expect(shown.headers['content-security-policy']).toMatch(/^sandbox (?!.*same-origin)/);
    expect((await app.send(`/files/page?id=${page_id}`)).status).toBe(401);
    expect((await app.send(`/files/page?id=gone&key=${app.linkKey}`)).status).toBe(404);
  });
});

describe('calls', () => {
  test("rooms come before the result, which has all of the site's", async () => {
    const app = await startApp({ site: new FakeSite({ roomsACity: 150 }) });
    const lines = await app.lines('browseRooms', { city: '武汉' });
    const { value } = lines.at(-1).result;
    const early = lines.find(({ kind }) => kind === 'rooms').rooms;
    const own = (await app.ziroom.browseRooms({ city: '武汉' }))._unsafeUnwrap();
    expect(early.rooms.length).toBeLessThan(value.rooms.length);
    expect(value).toMatchObject({ state: 'done', complete: true });
    expect(value.rooms.map(({ url }) => url)).toEqual(own.rooms.map(({ url }) => url));
  });

  test('a long call tells its progress in Chinese', async () => {
    const app = await startApp();
    const urls = app.site.rooms('武汉').slice(0, 2).map(linkOf);
    const lines = await app.lines('compareListings', { urls });
    expect(lines[0]).toMatchObject({ kind: 'progress', message: expect.stringMatching(CHINESE) });
  });

  test('a reply begins during the reading, which stops when the browser goes away', async () => {
    const app = await startApp();
    const browsing = vi.spyOn(app.ziroom, 'browseRooms');
    const response = await app.begin('browseRooms', { city: '武汉' });
    response.destroy();
    const ended = await browsing.mock.results[0].value;
    expect(ended._unsafeUnwrap()).toMatchObject({ state: 'stopped', complete: false });
  });

  test('changes that the app has shown still reach a channel and an agent', async () => {
    const app = await startApp();
    const pushes = await servePushServices();
    onTestFinished(() => pushes.close());
    await app.call('addChannel', pushes.channel('ntfy'));
    const { value: watch } = await app.call('createWatch', { name: '光谷', ...SEARCH });
    const watched = app.site.truth(watch.search_urls[0]).all;
    const room = watched.find(
      ({ status, daily, promoRent }) => status === '可签约' && !daily && !promoRent,
    );
    room.rent -= 300;

    const { value: checked } = await app.call('checkWatches');
    expect(checked.watches[0].changes).toHaveLength(1);
    expect(JSON.stringify(await app.call('listWatchChanges'))).toContain(linkOf(room));

    const { deliveries } = (await app.ziroom.deliverAlerts())._unsafeUnwrap();
    expect(deliveries).toEqual([{ channel: 'ntfy', status: 'sent', changes: 1 }]);
    expect(pushes.inbox('ntfy').at(-1)).toContain(room.id);
    const forAgent = (await app.ziroom.checkWatches())._unsafeUnwrap();
    expect(forAgent.watches[0].changes).toHaveLength(1);
  });

  test('the schedule goes on and off, and its warnings name no command', async () => {
    const app = await startApp();
    const { value: on } = await app.call('setSchedule', { schedule: 'on', every_minutes: 60 });
    expect(on).toMatchObject({ schedule: 'on', timetable: { every_minutes: 60 } });
    expect(app.host.ran.flat()).toContain('systemctl');

    app.host.refuses = () => true;
    const { value: lost } = await app.call('getAlerts');
    expect(lost.warnings).toEqual([expect.stringMatching(/请点“重新开启”。$/)]);
    const { value: off } = await app.call('setSchedule', { schedule: 'off' });
    expect(off).toMatchObject({ schedule: 'off', warnings: [] });
  });
});

describe.skipIf(lacks('a browser'))('the keys, in a browser', () => {
  const openApp = useWebApp({ entry: fileURLToPath(new URL('web-caller.ts', import.meta.url)) });
  const ask = (page) => page.evaluate("call('getAppFacts', {})");

  test('leave the address, outlive Reload and Back, and reach no other port', async () => {
    const { page, origin } = await openApp({ path: '/saved?a=1' });
    expect(page.url()).toBe(`${origin}/saved?a=1`);
    await page.reload();
    expect((await ask(page)).value.cities).toContain('北京');
    expect(takeComplaints(page)).toEqual([]);

    const neighbour = await startNeighbour();
    await page.context().unrouteAll();
    await page.evaluate((address) => location.assign(address), neighbour.origin);
    await page.waitForURL(neighbour.origin);
    expect(neighbour.heard[0].headers).not.toHaveProperty('referer');
    expect(neighbour.heard[0].headers).not.toHaveProperty('cookie');
    expect(await page.evaluate('localStorage.length')).toBe(0);

    await page.goBack();
    expect((await ask(page)).value).toBeDefined();
  });

  test('an old tab says what to do, and works again with the new address', async () => {
    const { page, stop, restart, addressOf } = await openApp();
    await stop();
    const nextStep = expect.stringContaining('ziroom-mcp app');
    expect((await ask(page)).error).toEqual({ code: 'app_stopped', message: nextStep });
    await restart();
    expect((await ask(page)).error).toEqual({ code: 'app_restarted', message: nextStep });

    await Promise.all([page.waitForEvent('load'), page.goto(addressOf())]);
    expect((await ask(page)).value).toBeDefined();
  });

  test('a made page has pictures, and opens in a tab that cannot read the keys', async () => {
    const { page, site } = await openApp();
    const urls = site.rooms('武汉').slice(0, 2).map(linkOf);
    const { value } = await page.evaluate((asked) => call('makePage', asked), { urls });
    expect(atob(value.pictures[0]).slice(1, 4)).toBe('PNG');

    const opening = page.context().waitForEvent('page');
    await page.evaluate((id) => void open(pageUrl(id), '_blank', 'noopener'), value.page_id);
    const tab = await opening;
    await tab.locator(`a[href="${urls[0]}"]`).first().waitFor();
    await expect(tab.evaluate('localStorage.length')).rejects.toThrow(/sandboxed/);
  });
});

describe('the command', () => {
  async function startCommand(args: string[], settings = {}) {
    const env = cleanEnvironment(settings);
    const child = spawn(process.execPath, [BINARY, 'app', '--no-open', ...args], { env });
    onTestFinished(() => void child.kill());
    const [address] = await once(createInterface(child.stdout), 'line');
    return { child, address, ...clientOf(address) };
  }

  // Windows has no way to send Ctrl-C to one process.
  test.skipIf(process.platform === 'win32')(
    "a demo touches nothing of the user's, and Ctrl-C during a search leaves nothing",
    async () => {
      const [home, temporary] = [scratchFolder(), scratchFolder()];
      const settings = { HOME: home, ZIROOM_DATA_DIR: join(home, 'data'), TMPDIR: temporary };
      // With no programs to be found, a real scheduler could only refuse.
      const app = await startCommand(['--demo'], { ...settings, PATH: '' });
      expect(app.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#key=/);
      expect((await app.send('/app.js')).body).toContain('/api/');
      expect((await app.call('getAppFacts')).value).toMatchObject({ isDemo: true });
      expect((await app.call('createWatch', { name: '光谷', ...SEARCH })).value).toBeDefined();
      expect((await app.call('setSchedule', { schedule: 'on' })).value.schedule).toBe('on');

      (await app.begin('browseRooms', { city: '北京' })).on('error', () => undefined);
      app.child.kill('SIGINT');
      expect(await once(app.child, 'exit')).toEqual([0, null]);
      expect(readdirSync(home)).toEqual([]);
      expect(readdirSync(temporary)).toEqual([]);
    },
  );

  test('a port that is taken, or is no port, is a usage error', async () => {
    const { port } = await startNeighbour();
    expect(await run(['app', '--no-open', '--port', String(port)])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`Cannot listen on port ${port} (EADDRINUSE)`),
    });
    expect(await run(['app', '--no-open', '--port', '70000'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--port takes'),
    });
  });

  test("the MCP server's start loads none of the app, and none of Zod's other languages", async () => {
    const coverage = scratchFolder();
    await run([], { NODE_V8_COVERAGE: coverage });
    const loaded = readdirSync(coverage)
      .flatMap((name) => JSON.parse(readFileSync(join(coverage, name), 'utf8')).result)
      .filter(({ url }) => url.startsWith(new URL('../dist/', import.meta.url).href))
      .map(({ url }) => readFileSync(new URL(url), 'utf8'));
    // The build heads each module's code with its path.
    const modules = loaded.join('\n').match(/^\/\/ \S+\.[cm]?[jt]sx?$/gm);
    expect(modules).toContainEqual(expect.stringContaining('src/mcp/stdio.ts'));
    const unwanted = /src\/web\/|web\/src\/|cli\/run-app|d3-zoom|zod\/v4\/locales\/(?!en|index)/;
    expect(modules.filter((path) => unwanted.test(path))).toEqual([]);
  });
});
