// Drawbacks as a renter reads them.
import { daysBetween } from '@ziroom/core';
import { type Drawback, RESERVED } from './drawbacks.ts';

function timeLeftPhrase(date: string, today: string): string {
  const days = Math.max(0, daysBetween(today, date));
  if (days < 14) {
    return `${days} 天`;
  }
  return days < 60 ? `${Math.floor(days / 7)} 周` : `${Math.floor(days / 30)} 个月`;
}

function airPhrase({ air_tested_on, air_note }: Drawback & { code: 'first_let' }): string {
  const said = [air_tested_on && `${air_tested_on} 做过空气检测`, air_note].filter(Boolean);
  return said.join('，') || '看房时留意气味，并索要空气检测报告';
}

export function drawbackPhrase(drawback: Drawback, today: string): string {
  switch (drawback.code) {
    case 'reserved':
      return RESERVED;
    case 'short_lease':
      return `租约只能签到 ${drawback.ends_by}，还剩 ${timeLeftPhrase(drawback.ends_by, today)}`;
    case 'free_late':
      return `要到 ${drawback.from} 才能入住`;
    case 'first_let':
      return `首次出租，${airPhrase(drawback)}`;
    case 'high_without_lift':
      return `${drawback.floor} 楼，没有电梯`;
    case 'many_bedrooms':
      return `${drawback.bedrooms} 户合住`;
    case 'very_small':
      return `房间只有 ${drawback.area}㎡`;
    case 'long_walk':
      return `到地铁要走 ${drawback.distance_m} 米`;
  }
}
