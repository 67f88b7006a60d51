import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FakeSite } from '@ziroom/fake-site';
import { chromium } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import { parseTypedPath } from '../src/features/listing/typed-path.ts';
import { BROWSER_ARGS, installedBrowser, serveOnLoopback } from '../testing/index.ts';
import { failing, inMemory, must, noBrowser } from './harness.ts';
import { scratchFolder } from './scratch.ts';

const site = new FakeSite();
const [room] = site.rooms('武汉');
const ROOM = `https://wh.ziroom.com/x/${room.id}.html`;
const PAGE = String(site.answer({ url: ROOM }).body);
const WITHOUT_SCRIPTS = PAGE.replace(/<script.*?<\/script>/gs, '');
const SPRITES = [...new Set(PAGE.match(/\/\/static8[^)"]+\.png/g))].map((address) => ({
  url: `https:${address}`,
  bytes: Buffer.from(site.answer({ url: `https:${address}` }).body),
}));

function save(name, content, folder = scratchFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const read = (file) => inMemory().ziroom.readSavedListing(file);

function mhtml(encoding) {
  const parts = [{ url: ROOM, bytes: Buffer.from(WITHOUT_SCRIPTS) }, ...SPRITES];
  const pieces = parts.flatMap(({ url, bytes }) => [
    `--cut\r\nContent-Type: ${url === ROOM ? 'text/html' : 'image/png'}\r\n`,
    `Content-Transfer-Encoding: ${encoding}\r\nContent-Location: ${url}\r\n\r\n`,
    encoding === 'base64' ? bytes.toString('base64') : bytes,
    '\r\n',
  ]);
  const head = 'From: <Saved>\r\nContent-Type: multipart/related; boundary="cut"\r\n\r\n\r\n';
  return Buffer.concat([head, ...pieces, '--cut--\r\n'].map((piece) => Buffer.from(piece)));
}

test.each(['base64', 'binary'])(
  'MHTML in %s gives the prices and the address',
  async (encoding) => {
    expect(await must(read(save('page.mhtml', mhtml(encoding))))).toMatchObject({
      url: ROOM,
      listing_id: room.id,
      listing: { city: '武汉', rent: room.rent, warnings: [] },
    });
  },
);

test('MHTML that was cut short is refused', async () => {
  const error = await failing(read(save('page.mhtml', mhtml('base64').subarray(0, -200))));
  expect(error).toMatchObject({ code: 'parse_error', message: expect.stringContaining('whole') });
});

test.skipIf(noBrowser)("Chromium's MHTML reads as the page does, but for coordinates", async () => {
  const loopback = await serveOnLoopback(site);
  onTestFinished(() => loopback.close());
  const browser = await chromium.launch({
    executablePath: installedBrowser(),
    args: [...BROWSER_ARGS],
    proxy: { server: loopback.proxy },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${ROOM}?query_session_id=1`);
  const { data } = await (await page.context().newCDPSession(page)).send('Page.captureSnapshot');

  const saved = await must(read(save('page.mhtml', data)));
  const { listing } = await must(inMemory().ziroom.getListing(ROOM));
  // A saved page does not say which day "at once" was.
  const lost = { coordinates: undefined, coordinates_gcj02: undefined, available_from: undefined };
  expect({ ...saved.listing, available_from: undefined }).toEqual({ ...listing, ...lost });
});

test('a complete page has its sprites beside it, and no photo gets an invented link', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, '看房 1_files'));
  for (const { url, bytes } of SPRITES) {
    save(basename(url), bytes, join(folder, '看房 1_files'));
  }
  const photo = (n) => `//img.ziroom.com/${room.id}-${n}.jpg`;
  const markup = WITHOUT_SCRIPTS.replace('<html', `<!-- saved from url=(0038)${ROOM} -->\n<html`)
    .replace(photo(1), './看房 1_files/1.jpg')
    .replace(photo(2), `./看房 1_files/2.jpg" data-src="${photo(2)}`);
  expect(await must(read(save('看房 1.html', markup, folder)))).toMatchObject({
    url: ROOM,
    listing: {
      rent: room.rent,
      photos: [`https:${photo(2)}`, `https:${photo(3)}`, `https:${photo('plan')}`],
    },
  });
});

test('a path is read in quotes, and as a file address', async () => {
  const file = save('看房 1.mhtml', mhtml('base64'));
  for (const typed of [`"${file}"`, ` '${file}'\r\n`, `${pathToFileURL(file)}#areacheck`]) {
    expect((await must(read(typed))).url).toBe(ROOM);
  }
  expect((await failing(read('file:///%zz.html'))).code).toBe('invalid_argument');
});

test.each([
  ['file:///C:/Users/me/%E7%9C%8B%E6%88%BF%201.mhtml', 'C:\\Users\\me\\看房 1.mhtml'],
  ['file://C:/看房 1.html', 'C:\\看房 1.html'],
  ['file://nas/share/a.html', '\\\\nas\\share\\a.html'],
  ['\u202aD:\\100% 看房.html', 'D:\\100% 看房.html'],
  ['“D:\\看房.html”', 'D:\\看房.html'],
])('on Windows, %s is %s', (typed, path) => {
  expect(parseTypedPath(typed, true)).toBe(path);
});
