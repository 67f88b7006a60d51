import { onTestFinished, vi } from 'vitest';
import { servePushServices } from '../testing/index.ts';
import { must } from './harness.ts';
import { onSite, plainSite } from './watch-harness.ts';

/** A watch on all of a small city, and a channel of each of `kinds`, whose inboxes are empty. */
export async function watchedWith(
  kinds,
  { rooms = 5, tuning = {}, options = {}, watch = {}, site = plainSite(rooms) } = {},
) {
  const services = await servePushServices();
  onTestFinished(() => services.close());
  const started = onSite(site, tuning, options);
  const created =
    watch && (await must(started.ziroom.createWatch({ name: '武汉', city: '武汉', ...watch })));
  for (const kind of kinds) {
    await must(started.ziroom.addChannel(services.channel(kind)));
    services.inbox(kind).length = 0;
  }
  const run = (asked = {}) => must(started.ziroom.runWatches(asked));
  const statuses = async (asked = {}) => (await run(asked)).deliveries.map(({ status }) => status);
  /** The messages since the last look. */
  const received = (kind = kinds[0]) => services.inbox(kind).splice(0);
  return { ...started, created, services, run, statuses, received };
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

export const linkOf = ({ id }) => `https://wh.ziroom.com/x/${id}.html`;
export const linksIn = (messages) => messages.join('\n').match(/https:[^\s)]+/g) ?? [];

/** Moves the clock that `setChinaTime` has set. */
export function passMinutes(minutes: number) {
  vi.setSystemTime(Date.now() + minutes * 60_000);
}

/** Counts the page loads that `job` makes. */
export async function loadsOf(site, job) {
  const before = site.fault;
  const loads = [];
  site.fault = (url) => {
    loads.push(url.pathname + url.search);
    return before(url);
  };
  await job();
  site.fault = before;
  return loads;
}
