import { onTestFinished, vi } from 'vitest';
import { servePushServices } from '../testing/index.ts';
import { must } from './harness.ts';
import { onSite, plainSite } from './watch-harness.ts';

/** A watch on all of a small city, and a channel of each of `kinds`, whose inboxes are empty. */
export async function watchedWith(kinds, { rooms = 5, tuning = {}, watch = {} } = {}) {
  const services = await servePushServices();
  onTestFinished(() => services.close());
  const started = onSite(plainSite(rooms), tuning);
  await must(started.ziroom.createWatch({ name: '武汉', city: '武汉', ...watch }));
  for (const kind of kinds) {
    await must(started.ziroom.addChannel(services.channel(kind)));
    services.inbox(kind).length = 0;
  }
  const run = (options = {}) => must(started.ziroom.runWatches(options));
  const statuses = async (options = {}) =>
    (await run(options)).deliveries.map(({ status }) => status);
  return { ...started, services, run, statuses };
}

/** Sets the clock, in China's time, which is also made this computer's. */
export function setChinaTime(time: string) {
  vi.stubEnv('TZ', 'Asia/Shanghai');
  vi.setSystemTime(`${time}+08:00`);
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });
}
