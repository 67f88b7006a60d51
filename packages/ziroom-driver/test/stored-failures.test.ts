// A watch's last failure is stored, and may be shown by another release or in another language.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { inMemory, must } from './harness.ts';
import { execute, onSite, plainSite } from './watch-harness.ts';

const BUILT_LIBRARY = new URL('../dist/index.js', import.meta.url);

async function withWatch() {
  const started = onSite(plainSite(3));
  await must(started.ziroom.createWatch({ name: '家', city: '武汉' }));
  return started;
}

const message = 'The site answered with HTTP 503.';

test.each([
  ['no note', undefined],
  ['a note that is no longer known', { code: 'long_forgotten', status: 503 }],
  ['a note whose values have changed', { code: 'site_gave_error' }],
])('a failure stored with %s shows in both languages', async (_, note) => {
  const { dataDir, file } = await withWatch();
  const code = 'site_unavailable';
  execute(file, `UPDATE watches SET failure = '${JSON.stringify({ code, message, note })}'`);
  const shownIn = async (language) => {
    const { ziroom } = inMemory({}, { dataDir, language });
    return (await must(ziroom.listWatches())).watches[0].failure;
  };
  expect(await shownIn('en')).toEqual({ code, message });
  expect(await shownIn('zh')).toEqual({
    code,
    message: `网站打不开或出了错，请稍后再试。${message}`,
  });
});

test('a failure met in English shows wholly in Chinese in another process', async () => {
  const { site, dataDir, ziroom } = await withWatch();
  site.answer = () => ({ status: 503, body: '' });
  const [{ failure }] = (await must(ziroom.checkWatches())).watches;
  expect(failure.message).toMatch(/^The site answered \S+ with HTTP 503/);

  const program = `
    import { createZiroom } from ${JSON.stringify(BUILT_LIBRARY)};
    const ziroom = createZiroom(${JSON.stringify({ backend: 'fake', dataDir, language: 'zh' })});
    console.log((await ziroom.listWatches()).value.watches[0].failure.message);
    await ziroom.close();`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--input-type=module',
    '-e',
    program,
  ]);
  expect(stdout).toMatch(/^打开 \S+ 时，网站返回了 HTTP 503。请稍等片刻再试。\s*$/);
});
