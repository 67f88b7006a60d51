// The MCP App, in a host made of the official bridge.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { VIEW_KEY } from '../src/tools/pages.ts';
import { scratchFolder } from './binary.ts';
import { inProcess, noBrowser } from './clients.ts';
import { homesIn, useBrowser } from './page-browser.ts';

/** As reported of Claude Desktop, it passes on only a result's `content`. */
const HOST = `
import { AppBridge, PostMessageTransport } from '@modelcontextprotocol/ext-apps/app-bridge';
window.host = async ({ template, result }) => {
  const frame = Object.assign(document.createElement('iframe'), { width: 400 });
  frame.sandbox = 'allow-scripts';
  document.body.append(frame);
  const capabilities = { openLinks: {}, serverTools: {} };
  const bridge = new AppBridge(null, { name: 'host', version: '1' }, capabilities, { hostContext: { theme: 'dark' } });
  window.opened = [];
  bridge.oncalltool = async (call) => {
    const { content, isError } = await window.relayToServer(call);
    return { content, isError };
  };
  bridge.onopenlink = async ({ url }) => opened.push(url) && {};
  bridge.onsizechange = ({ height }) => { frame.height = height; };
  bridge.oninitialized = () => {
    bridge.sendToolInput({ arguments: {} });
    bridge.sendToolResult({ content: result.content, isError: result.isError });
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  const policy = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";
  frame.srcdoc = template.replace('<head>', '<head><meta http-equiv="Content-Security-Policy" content="' + policy + '">');
};`;

const server = () => inProcess({ roomsACity: 90 }, { dataDir: scratchFolder() });

describe.skipIf(noBrowser)('the App', () => {
  const newTab = useBrowser();
  const showListings = ({ client }, input) =>
    client.callTool({ name: 'show_listings', arguments: input });

  /** `relay` stands between the view and the server. */
  async function showInHost({ client, tools }, result, relay = (call) => client.callTool(call)) {
    const uri = tools.find(({ name }) => name === 'show_listings')._meta.ui.resourceUri;
    const [{ text: template, mimeType }] = (await client.readResource({ uri })).contents;
    expect(mimeType).toBe('text/html;profile=mcp-app');
    const stdin = { contents: HOST, resolveDir: import.meta.dirname };
    const { outputFiles } = await build({ stdin, bundle: true, write: false });
    const { page, complaints } = await newTab(800);
    // Playwright puts this name in every frame, in a sandboxed one maybe after its script has run.
    // So it must not be the name of one of the view's functions, which it would replace.
    await page.exposeFunction('relayToServer', relay);
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.evaluate((given) => globalThis.host(given), { template, result });
    return { page, complaints, view: page.frameLocator('iframe') };
  }

  test('shows the page, sorts, opens links, and saves and rejects', async () => {
    const connection = await server();
    const { call } = connection;
    const { items } = await call('search_listings', { city: '武汉', limit: 30 });
    const urls = items.map(({ url }) => url);
    // Long notes make the page come in several parts.
    for (const url of urls.slice(2)) {
      await call('mark_listing', { url, mark: 'saved', note: '<'.repeat(2000) });
    }
    const result = await showListings(connection, { urls, include_notes: true });
    const { page, view, complaints } = await showInHost(connection, result);
    await view.locator('#home-30 [value=saved]:enabled').waitFor();
    expect(JSON.stringify(result.content).length).toBeLessThan(5000);
    expect(readFileSync(result.structuredContent.file, 'utf8').length).toBeGreaterThan(250_000);
    expect(await view.locator('html').getAttribute('data-theme')).toBe('dark');

    await view.getByRole('button', { name: '面积' }).click();
    const [largest] = await homesIn(view, '.card');
    expect(items[largest - 1].area).toBe(Math.max(...items.map(({ area }) => area)));
    await view.locator('#home-1').getByText('在自如查看').click();
    await expect.poll(() => page.evaluate('opened')).toEqual([urls[0]]);

    const markOf = async (url) =>
      (await call('list_marked_listings')).listings.find((at) => at.url === url)?.mark;
    for (const [number, name, mark] of [
      [1, '收藏', 'saved'],
      [2, '排除', 'rejected'],
      [1, '收藏', undefined],
    ]) {
      const button = view.locator(`#home-${number}`).getByRole('button', { name });
      await button.click();
      await expect
        .poll(() => button.getAttribute('aria-pressed'), { timeout: 10_000 })
        .toBe(String(Boolean(mark)));
      expect(await markOf(urls[number - 1])).toBe(mark);
    }
    expect(complaints).toEqual([]);
  });

  /** A page of one listing, which was made when it had the mark `first`. */
  async function onePage(first) {
    const connection = await server();
    const { call } = connection;
    const [{ url }] = (await call('search_listings', { city: '武汉', limit: 1 })).items;
    const mark = (request) => call('mark_listing', { url, ...request });
    await mark(first);
    const result = await showListings(connection, { urls: [url] });
    const open = async (relay) => {
      const { view } = await showInHost(connection, result, relay);
      const button = (name) => view.getByRole('button', { name, exact: true });
      const line = (state) => view.locator(`.mark[data-mark=${state}]`);
      return { view, button, line };
    };
    const stored = async () => (await call('list_marked_listings')).listings;
    return { client: connection.client, result, mark, open, stored };
  }

  test('shows the mark and note as they are now, though the file has no note', async () => {
    const { result, mark, open } = await onePage({ mark: 'saved', note: '我最多出到2300' });
    await mark({ mark: 'rejected' });
    const { button, line } = await open();
    expect(await line('rejected').textContent()).toBe('已排除 我最多出到2300');
    expect(await button('收藏').getAttribute('aria-pressed')).toBe('false');
    expect(readFileSync(result.structuredContent.file, 'utf8')).not.toContain('我最多出到');
  });

  test('a tap on a light that is out of date erases no rejection', async () => {
    const { mark, open, stored } = await onePage({ mark: 'saved' });
    const { button, line } = await open();
    await line('saved').waitFor();
    await mark({ mark: 'rejected' });
    await button('收藏').click();
    await line('rejected').waitFor();
    expect(await stored()).toMatchObject([{ mark: 'rejected' }]);
  });

  test('a note, even one that the view has not seen, goes only if confirmed, and can come back', async () => {
    const { mark, open, stored } = await onePage({ mark: 'saved' });
    const { button, line } = await open();
    await line('saved').waitFor();
    await mark({ mark: 'saved', note: '<b>采光好' });
    await button('收藏').click();
    await button('连备注一起删除').waitFor();
    expect(await stored()).toMatchObject([{ mark: 'saved', note: '<b>采光好' }]);
    await button('连备注一起删除').click();
    await button('撤销').waitFor();
    expect(await stored()).toEqual([]);
    await button('撤销').click();
    expect(await line('saved').textContent()).toBe('已收藏 <b>采光好');
    expect(await stored()).toMatchObject([{ mark: 'saved', note: '<b>采光好' }]);
    expect(await button('撤销').count()).toBe(0);
  });

  test('the last tap wins, though the first reaches the server after it', async () => {
    const { client, open, stored } = await onePage({ mark: 'none' });
    let overtaken = () => undefined;
    const held = new Promise((resolve) => {
      overtaken = resolve;
    });
    const { button, line } = await open(async (call) => {
      if (call.arguments.mark === 'saved') {
        await held;
      }
      const reply = await client.callTool(call);
      if (call.arguments.mark === 'rejected') {
        overtaken();
      }
      return reply;
    });
    await button('收藏').click();
    await button('排除').click();
    await line('rejected').waitFor();
    expect(await stored()).toMatchObject([{ mark: 'rejected' }]);
  });

  test('if the marks cannot be read, the page shows and its buttons are off', async () => {
    const { client, open } = await onePage({ mark: 'saved' });
    const refusal = { isError: true, content: [{ type: 'text', text: 'no store' }] };
    const { view, button } = await open((call) =>
      call.name === 'list_marked_listings' ? refusal : client.callTool(call),
    );
    await view.getByText('没能读到你的收藏和备注：no store').waitFor();
    expect(await button('收藏').isDisabled()).toBe(true);
  });

  test('says why when there is no page', async () => {
    const connection = await server();
    const result = await showListings(connection, { marked: 'saved' });
    const { view } = await showInHost(connection, result);
    await expect
      .poll(() => view.getByRole('status').textContent(), { timeout: 10_000 })
      .toContain('nothing to show');
  });
});

test("a model that calls the view's tool is given none of the page", async () => {
  const { ziroom, call } = await server();
  const { page_id } = (await ziroom.savePage('<p>page</p>'))._unsafeUnwrap();
  await expect(call('read_page_part', { page_id })).rejects.toThrow(/own view/);
  await expect(call('show_listings', { file: 'x.html' })).rejects.toThrow(/no argument "file"/);
});

test.each(['a', '"', '\\', '房', '😀', 'a😀'])(
  'a page of %s comes whole, in parts that every client passes on',
  async (text) => {
    const { ziroom, client } = await server();
    const page = text.repeat(70_000);
    const { page_id } = (await ziroom.savePage(page))._unsafeUnwrap();
    const read = (part) =>
      client.callTool({ name: 'read_page_part', arguments: { page_id, part, view_key: VIEW_KEY } });
    const { parts } = (await read(0)).structuredContent;
    const results = await Promise.all(Array.from({ length: parts }, (_, part) => read(part)));
    for (const result of results) {
      expect(result.content[0].text.length).toBeLessThan(60_000);
      expect(JSON.stringify(result).length).toBeLessThan(150_000);
      expect(result.structuredContent.html.isWellFormed()).toBe(true);
    }
    expect(results.map((result) => result.structuredContent.html).join('')).toBe(page);
  },
);
