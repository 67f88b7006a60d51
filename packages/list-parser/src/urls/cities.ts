import { createFailure, type Failure, labelKey } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';

export interface City {
  readonly name: string;
  readonly host: string;
  /** What people type for it. Each also counts as a subdomain in a pasted link. */
  readonly aliases: readonly string[];
}

export const CITIES: readonly City[] = [
  // bj.ziroom.com answers 403.
  { name: '北京', host: 'www.ziroom.com', aliases: ['beijing', 'bj', 'www'] },
  { name: '上海', host: 'sh.ziroom.com', aliases: ['shanghai', 'sh'] },
  { name: '深圳', host: 'sz.ziroom.com', aliases: ['shenzhen', 'sz'] },
  { name: '杭州', host: 'hz.ziroom.com', aliases: ['hangzhou', 'hz'] },
  { name: '南京', host: 'nj.ziroom.com', aliases: ['nanjing', 'nj'] },
  { name: '成都', host: 'cd.ziroom.com', aliases: ['chengdu', 'cd'] },
  { name: '武汉', host: 'wh.ziroom.com', aliases: ['wuhan', 'wh'] },
  { name: '广州', host: 'gz.ziroom.com', aliases: ['guangzhou', 'gz'] },
  { name: '天津', host: 'tj.ziroom.com', aliases: ['tianjin', 'tj'] },
  { name: '苏州', host: 'su.ziroom.com', aliases: ['suzhou', 'su'] },
];

export const CITY_NAMES: readonly string[] = CITIES.map((city) => city.name);

export interface UnknownCity {
  readonly code: 'city_unknown';
  readonly typed: string;
}

/** The city that someone typed, such as 杭州市, Hangzhou or hz. */
export function findCityByName(typed: string): Result<City, Failure<UnknownCity>> {
  const key = labelKey(typed).replace(/(市|shi|city)$/, '');
  const city = CITIES.find(({ name, aliases }) => name === key || aliases.includes(key));
  if (!city) {
    return err(createFailure('invalid_argument', { code: 'city_unknown', typed }));
  }
  return ok(city);
}

export function findCityByHost(hostname: string): City | undefined {
  const host = hostname === 'ziroom.com' ? 'www.ziroom.com' : hostname;
  return CITIES.find(({ aliases }) => aliases.some((alias) => host === `${alias}.ziroom.com`));
}

export function isZiroomHost(host: string): boolean {
  return host === 'ziroom.com' || host.endsWith('.ziroom.com');
}

/** The only addresses that are ever opened or fetched. */
export function isZiroomUrl(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === 'https:' && isZiroomHost(url.host) && !url.username && !url.password;
}

export function toHttps(address: string): string {
  return address.replace(/^http:/, 'https:');
}
