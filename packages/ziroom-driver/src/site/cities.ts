import { failure, labelKey, type ZiroomError } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';

export interface City {
  readonly name: string;
  readonly host: string;
  readonly aliases: readonly string[];
}

export const CITIES: readonly City[] = [
  ['北京', 'beijing', 'bj', 'www'], // bj.ziroom.com answers 403
  ['上海', 'shanghai', 'sh'],
  ['深圳', 'shenzhen', 'sz'],
  ['杭州', 'hangzhou', 'hz'],
  ['南京', 'nanjing', 'nj'],
  ['成都', 'chengdu', 'cd'],
  ['武汉', 'wuhan', 'wh'],
  ['广州', 'guangzhou', 'gz'],
  ['天津', 'tianjin', 'tj'],
  ['苏州', 'suzhou', 'su'],
].map(([name = '', ...aliases]) => ({ name, aliases, host: `${aliases.at(-1)}.ziroom.com` }));

export function cityNamed(typed: string): Result<City, ZiroomError> {
  const key = labelKey(typed).replace(/(市|shi|city)$/, '');
  const city = CITIES.find(({ name, aliases }) => name === key || aliases.includes(key));
  const names = CITIES.map(({ name }) => name).join(', ');
  return city
    ? ok(city)
    : err(failure('invalid_argument', `Ziroom has no site for ${JSON.stringify(typed)}. Choose from: ${names}.`));
}

export function cityAt(hostname: string): City | undefined {
  const host = hostname === 'ziroom.com' ? 'www.ziroom.com' : hostname;
  return CITIES.find(({ aliases }) => aliases.some((alias) => host === `${alias}.ziroom.com`));
}

/** The only addresses that are ever opened or fetched. */
export function isZiroomUrl(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === 'https:' && /(^|\.)ziroom\.com$/.test(url.host) && !url.username && !url.password;
}

export function overHttps(address: string): string {
  return address.replace(/^http:/, 'https:');
}
