// The MCP App, in a host made of the official bridge.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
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
    const { content, isError } = await window.callTool(call);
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

describe.skipIf(noBrowser)('the App', { retry: 2 }, () => {
  const newTab = useBrowser();
  async function showInHost({ client, tools }, input) {
    const result = await client.callTool({ name: 'show_listings', arguments: input });
    const uri = tools.find(({ name }) => name === 'show_listings')._meta.ui.resourceUri;
    const [{ text: template, mimeType }] = (await client.readResource({ uri })).contents;
    expect(mimeType).toBe('text/html;profile=mcp-app');
    const stdin = { contents: HOST, resolveDir: import.meta.dirname };
    const { outputFiles } = await build({ stdin, bundle: true, write: false });
    const { page, complaints } = await newTab(800);
    await page.exposeFunction('callTool', (call) => client.callTool(call));
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.evaluate((given) => globalThis.host(given), { template, result });
    return { page, complaints, result, view: page.frameLocator('iframe') };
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
    const { page, view, complaints, result } = await showInHost(connection, { urls });
    await view.locator('#home-30').waitFor();
    expect(JSON.stringify(result.content).length).toBeLessThan(3000);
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
      [3, '收藏', undefined],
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

  test('says why when there is no page', async () => {
    const { view } = await showInHost(await server(), { marked: 'saved' });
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
