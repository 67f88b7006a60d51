// Moments as a renter in China reads them, wherever this computer is.

const DAY = { timeZone: 'Asia/Shanghai', month: 'long', day: 'numeric' } as const;
const CLOCK = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;

/** Such as 12月25日 08:00. */
export function timePhrase(at: string): string {
  const moment = new Date(at);
  return Number.isNaN(moment.getTime())
    ? '时间不详'
    : moment.toLocaleString('zh-CN', { ...DAY, ...CLOCK });
}

/** As an ISO date, which is how Swedish writes one. */
export function dayInChina(at: string): string {
  return new Date(at).toLocaleDateString('sv', { timeZone: DAY.timeZone });
}
