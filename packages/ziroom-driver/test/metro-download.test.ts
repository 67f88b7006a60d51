import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CITIES } from '@ziroom/list-parser';
import { describe, expect, onTestFinished, test } from 'vitest';
import { shown } from '../../core/test/words.ts';
import { metroFileOf } from '../src/reading/metro/metro-files.ts';
import { loadMetroNetwork } from '../src/reading/metro/metro-network.ts';
import { obtainMetroFile } from '../src/reading/metro/obtain-file.ts';
import { settingsFrom } from '../src/support/settings.ts';
import { noRealMetro, REAL_METRO_FOLDER } from '../testing/index.ts';
import { failing, IN_BROWSER, inMemory, must, noBrowser, scratchFolder } from './harness.ts';

const [BEIJING] = CITIES;
const CONTENT = '{"features":[]}';
const NEVER = new AbortController().signal;

const HOSTS = {
  good: (response) => response.end(CONTENT),
  gone: (response) => response.writeHead(404).end(),
  altered: (response) => response.end(CONTENT.toUpperCase()),
  endless: (response) => response.write(CONTENT.repeat(1000)),
  stalled: (response) => response.write('{'),
  broken: (response) => response.destroy(),
  browsersOnly: (response) =>
    /Chrome/.test(response.req.headers['user-agent']) ? response.end(CONTENT) : response.destroy(),
};

async function serve(answer) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(request.url, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { server, asked, port, base: `http://127.0.0.1:${port}` };
}

/** A small file that is published on these kinds of host. The fake backend starts no browser. */
async function publishedOn(hosts: string[], options = {}) {
  const { asked, base, port } = await serve((url, response) => HOSTS[url.split('/')[1]](response));
  const file = {
    name: 'town.geojson',
    bytes: CONTENT.length,
    sha256: createHash('sha256').update(CONTENT).digest('hex'),
    urls: hosts.map((host) => `${base}/${host}`),
  };
  const dataDir = scratchFolder();
  const obtain = (more = {}, signal = NEVER) => {
    const downloadLimitMs = hosts.includes('stalled') ? 1500 : 15_000;
    const settings = settingsFrom(
      { backend: 'fake', dataDir, ...options, ...more },
      { ...IN_BROWSER, downloadLimitMs },
    );
    return obtainMetroFile(settings, BEIJING, file, signal);
  };
  return { asked, base, port, file, obtain, kept: join(dataDir, 'metro', file.name) };
}

test.each([
  ['gone', 'HTTP 404'],
  ['altered', 'SHA-256 differs'],
  ['endless', 'SHA-256 differs'],
  ['stalled', 'not done within 1.5 s'],
  ['broken', 'closed'],
])('a host that is %s is passed over, and named if it is the last', async (host, cause) => {
  expect(await must((await publishedOn([host, 'good'])).obtain())).toBe(CONTENT);
  const { obtain, kept } = await publishedOn([host]);
  const { code, message } = shown(await failing(obtain()));
  expect(code).toBe('site_unavailable');
  expect(message).toContain(cause);
  expect(message).toContain(`save it as "${kept}"`);
  expect(() => readFileSync(kept)).toThrow();
});

test('a kept file is used again, unless it has been damaged', async () => {
  const { obtain, asked, kept } = await publishedOn(['good']);
  await must(obtain());
  await must(obtain());
  expect(asked).toHaveLength(1);
  writeFileSync(kept, CONTENT.toUpperCase());
  expect(await must(obtain())).toBe(CONTENT);
  expect([asked.length, readFileSync(kept, 'utf8')]).toEqual([2, CONTENT]);
  expect(readdirSync(join(kept, '..'))).toEqual(['town.geojson']);
});

test('a data folder that cannot be written does not stop commutes', async () => {
  const dataDir = join(scratchFolder(), 'a-file');
  writeFileSync(dataDir, '');
  expect(await must((await publishedOn(['good'])).obtain({ dataDir }))).toBe(CONTENT);
});

test('metroUrl, as a base URL, a folder or a file URL, takes the place of the hosts', async () => {
  const { obtain, asked, base } = await publishedOn(['gone']);
  const folder = scratchFolder();
  writeFileSync(join(folder, 'town.geojson'), CONTENT);
  for (const metroUrl of [`${base}/good`, `${base}/good/`, folder, pathToFileURL(folder).href]) {
    expect(await must(obtain({ metroUrl, dataDir: scratchFolder() }))).toBe(CONTENT);
  }
  expect(asked).toEqual(['/good/town.geojson', '/good/town.geojson']);
  const { message } = shown(await failing(obtain({ metroUrl: `${base}/gone?key=secret` })));
  expect(message).not.toContain('secret');
});

test('a download goes through the proxy', async () => {
  const { obtain, port } = await publishedOn([]);
  const proxy = await serve((_, response) => HOSTS.good(response));
  proxy.server.on('connect', (request, tunnel) => {
    proxy.asked.push(request.url);
    tunnel.write('HTTP/1.1 200 OK\r\n\r\n');
    const host = connect(port, '127.0.0.1').on('error', () => undefined);
    tunnel
      .on('error', () => undefined)
      .pipe(host)
      .pipe(tunnel);
  });
  const options = { proxy: proxy.base, metroUrl: 'http://metro.invalid/good' };
  expect(await must(obtain(options))).toBe(CONTENT);
  expect(proxy.asked).toEqual([expect.stringContaining('metro.invalid')]);
});

test('every host is asked at once, and the first good file ends the wait', async () => {
  const waiting = [];
  const { base } = await serve((url, response) => {
    waiting.push({ url, response });
    if (waiting.length === 3) {
      HOSTS.good(waiting.find((asked) => asked.url === '/c').response);
    }
  });
  const { file } = await publishedOn([]);
  const urls = ['a', 'b', 'c'].map((host) => `${base}/${host}`);
  const options = { backend: 'fake', dataDir: scratchFolder() };
  const settings = settingsFrom(options, { downloadLimitMs: 600_000 });
  expect(await must(obtainMetroFile(settings, BEIJING, { ...file, urls }, NEVER))).toBe(CONTENT);
});

test.skipIf(noBrowser)('where Node cannot connect, the browser fetches the file', async () => {
  const { obtain, kept } = await publishedOn(['broken', 'browsersOnly'], {
    backend: 'playwright',
    environment: process.env,
    chromePath: process.env.ZIROOM_CHROME_PATH,
  });
  expect(await must(obtain())).toBe(CONTENT);
  expect(readFileSync(kept, 'utf8')).toBe(CONTENT);
});

test('a cancelled call stops waiting', async () => {
  const { obtain } = await publishedOn(['stalled']);
  expect((await failing(obtain({}, AbortSignal.timeout(100)))).code).toBe('timeout');
});

test('without the file only commutes fail, and the doctor says which file to put where', async () => {
  const dataDir = scratchFolder();
  const { ziroom } = inMemory({}, { dataDir, metroUrl: scratchFolder() });
  const kept = join(dataDir, 'metro', 'as-chn-beijing-1-raw-maps-source.geojson');
  const { message } = await failing(ziroom.getCommute({ city: '北京', to: ['国贸'] }));
  expect(message).toContain(kept);
  const findings = await must(ziroom.runDoctor({ city: '北京' }));
  expect(findings.filter(({ passed }) => !passed)).toMatchObject([
    { check: 'metro', reason: expect.stringContaining(kept) },
  ]);
});

describe.skipIf(noRealMetro)('the real files', () => {
  test.each(CITIES)('that of $name has the listed size and hash', async (city) => {
    const settings = settingsFrom({ dataDir: scratchFolder(), metroUrl: REAL_METRO_FOLDER });
    const { stations } = await must(loadMetroNetwork(settings, city, NEVER));
    expect(stations.length).toBeGreaterThan(200);
  });

  test('calls at once share one download and one network', async () => {
    const content = readFileSync(join(REAL_METRO_FOLDER, metroFileOf(BEIJING).name));
    const { asked, base } = await serve((_, response) => response.end(content));
    const settings = settingsFrom({ dataDir: scratchFolder(), metroUrl: base });
    const load = () => must(loadMetroNetwork(settings, BEIJING, NEVER));
    const [first, second] = await Promise.all([load(), load()]);
    expect([asked.length, first === second]).toEqual([1, true]);
  });
});
