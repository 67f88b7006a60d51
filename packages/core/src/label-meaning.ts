// What a tag or a feature means, however the site or a renter words it.
import { labelKey } from './labels.ts';

/** The first name of each group stands for the others. None has the 有 or 可 that may lead it. */
const SYNONYMS: readonly (readonly [string, ...string[]])[] = [
  ['独立卫生间', '独卫', '独立卫浴', '独立厕所', '独立洗手间', '主卧独卫', '独卫主卧'],
  ['独立阳台', '阳台', '独阳', '私人阳台'],
  ['首次出租', '首租', '首次', '第一次出租', '初次出租'],
  ['电梯', '电梯房'],
  ['离地铁近', '近地铁', '地铁近', '地铁房', '靠近地铁', '临近地铁', '地铁口', '地铁附近'],
  ['养宠物', '养宠', '宠物', '宠物友好', '养猫', '养狗'],
  ['双卫生间', '双卫', '两卫', '2卫', '两个卫生间'],
  ['智能锁', '智能门锁', '密码锁'],
  ['短签', '短租', '短期'],
  ['免物业费', '免物业', '包物业', '包物业费'],
  ['立即入住', '随时入住', '马上入住', '即刻入住', '现房'],
  ['自如客转租', '转租'],
  ['预订', '预定'],
  ['集体供暖', '集中供暖', '市政供暖', '集中供热'],
  ['独立供暖', '自采暖', '自供暖'],
  ['合租', '单间', '友家', '合租房', '合租单间', '自如友家'],
  ['整租', '整套', '整租房', '自如整租'],
];

const NO = /^(?:非|无|没有?|不是?)(?=.)/;
const HAS = /^(?:有|带|可以?|能|允许|支持)(?=..)/;

function positiveMeaning(key: string): string {
  const bare = key.replace(HAS, '').replace(/^(?:朝|向)?([东南西北]{1,2})(?:向|朝向|面)?$/, '$1');
  return SYNONYMS.find((names) => names.includes(bare))?.[0] ?? bare;
}

/** Equal for 独卫 and 独立卫生间, or 电梯 and 有电梯. Never equal for opposites, such as 无电梯. */
export function labelMeaning(label: string): string {
  const key = labelKey(label);
  return NO.test(key) ? `非${positiveMeaning(key.replace(NO, ''))}` : positiveMeaning(key);
}
