// The built binary with a real browser, when the browser or the client misbehaves.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { processesOf, startedBrowsers } from '@ziroom/driver/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BINARY, cleanEnvironment, scratchFolder } from './binary.ts';
import { noBrowser, onLoopback, overStdio, searchWith } from './clients.ts';

test('tools are listed with no browser, and a call then names the place tried and the remedy', async () => {
  const path = join(scratchFolder(), 'chrome');
  const { tools, call } = await overStdio({ ZIROOM_CHROME_PATH: path });
  expect(tools.length).toBeGreaterThan(10);
  const { message } = await call('create_search_session', { city: '北京' }).catch((error) => error);
  expect(message).toMatch(/^browser_unavailable: .*ZIROOM_CHROME_PATH/);
  expect(message).toContain(path);
});

describe.skipIf(noBrowser)('with a browser', () => {
  test.runIf(process.platform === 'linux')('no display is browser_unavailable', async () => {
    const { call } = await overStdio({
      ...(await onLoopback()).env,
      ZIROOM_HEADLESS: '0',
      DISPLAY: ':4093',
    });
    await expect(call('create_search_session', { city: '北京' })).rejects.toThrow(
      /^browser_unavailable: .*no display.*xvfb-run/,
    );
  });

  test('a killed browser loses nothing, between calls or in mid-call', async () => {
    const { site, loopback, env } = await onLoopback();
    const { change, read } = await searchWith((await overStdio(env)).call, { city: '南京' });
    const kill = () => process.kill(startedBrowsers(loopback).at(-1), 'SIGKILL');
    const { checkpoint } = await change('select_filter_option', {
      field_id: 'area',
      option: '建邺/奥体',
    });
    kill();
    expect(await read('get_results')).toMatchObject({
      state_version: 2,
      current_filters: { area: ['建邺/奥体'] },
      filters_verified: true,
    });
    site.fault = () => {
      site.failNext();
      kill();
      return 'hang';
    };
    expect(await change('set_sort', { sort: 'price_asc' })).toMatchObject({
      applied: true,
      state_version: 3,
    });
    expect((await change('restore_checkpoint', { checkpoint })).current_filters).toEqual({});
  });

  test('a cancelled call stops and keeps the earlier state', async () => {
    const { site, env } = await onLoopback();
    const { change, read } = await searchWith((await overStdio(env)).call, { city: '南京' });
    const cancel = new AbortController();
    site.fault = () => {
      site.failNext();
      cancel.abort();
      return 'hang';
    };
    await expect(
      change('set_sort', { sort: 'price_asc' }, { signal: cancel.signal }),
    ).rejects.toThrow();
    const state = await read('get_results', {}, { timeout: 25_000 });
    expect([state.state_version, state.current_filters]).toEqual([1, {}]);
  });

  // Windows has no signals for another process to handle.
  const endings =
    process.platform === 'win32'
      ? ['end of input']
      : ['end of input', 'SIGINT', 'SIGTERM', 'SIGHUP'];
  const cases = [
    ...endings.map((ending) => [ending, 'in mid-call']),
    ['end of input', 'as the browser starts'],
  ];
  test.each(cases)('%s %s leaves no browser behind within 5 s', async (ending, when) => {
    const { site, loopback, env } = await onLoopback();
    site.failNext('hang');
    const server = spawn(process.execPath, [BINARY], {
      env: cleanEnvironment(env),
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    onTestFinished(() => void server.kill('SIGKILL'));
    const params = { name: 'create_search_session', arguments: { city: '北京' } };
    server.stdin.write(
      `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`,
    );
    await vi.waitUntil(
      () => (when === 'in mid-call' ? site.pageLoads() : startedBrowsers(loopback)).length > 0,
      {
        timeout: 30_000,
        interval: 5,
      },
    );
    const [browser] = startedBrowsers(loopback);
    expect(processesOf(browser)).not.toEqual([]);

    const exited = once(server, 'exit');
    if (ending === 'end of input') {
      server.stdin.end();
    } else {
      server.kill(ending);
    }
    await vi.waitFor(() => expect([server.exitCode, processesOf(browser)]).toEqual([0, []]), 5000);
    await exited;
  });
});
