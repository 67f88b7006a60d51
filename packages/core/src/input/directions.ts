// The way that a room faces, as the site spells it.
import { labelKey } from '../labels.ts';

const FROM_ENGLISH: Readonly<Record<string, string>> = { n: '北', s: '南', e: '东', w: '西' };

/** 南 for 朝南, 南向 and south; 东南 for south-east. Nothing for any other text, such as 不朝北. */
export function readDirection(text: string): string | undefined {
  const word = labelKey(text)
    .replace(/facing|-/g, '')
    .replace(/north|south|east|west/g, (name) => name.charAt(0))
    .replace(/^[nsew]{1,2}$/, (letters) => [...letters].map((one) => FROM_ENGLISH[one]).join(''));
  const [, direction] =
    /^(?:朝向?|面?向)?正?([东南西北]{1,2})(?:朝?向|面|边|卧|通透)?的?$/.exec(word) ?? [];
  return direction?.replace(/^([南北])([东西])$/, '$2$1');
}
