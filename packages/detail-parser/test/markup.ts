import { draftCards } from '@ziroom/list-parser';
import { ok } from 'neverthrow';
import { inChinese } from '../../core/test/words.ts';
import * as html from '../src/html.ts';
import { draftDetailFacts, toListing } from '../src/listing.ts';

const ORDER = '8652039147';
const SPRITE = '//static8.ziroom.com/s.png';
const SPRITES = new Map([[`https:${SPRITE}`, ok(ORDER)]]);

export const digits = (amount: number | string, step: number, name = 'num') =>
  [...String(amount)]
    .map((digit) =>
      digit === '.'
        ? '.'
        : `<i class="${name}" style="background-image: url(${SPRITE});background-position: -${(ORDER.indexOf(digit) * step).toFixed(2)}px"></i>`,
    )
    .join('');

export const card = ({
  title = '合租·示例花园3居室-南卧',
  href = '//wh.ziroom.com/x/1001.html?query_session_id=9',
  alt = '',
  size = '16㎡ | 5/17层',
  metro = '房源距光谷站步行约263米',
  price = `<div class="price">￥${digits(1430, 21.4)}<span class="unit">/月</span></div>`,
  tags = [],
  status = 'sign',
} = {}) => `<div class="item"><img alt="${alt}"><h5 class="title ${status}"><a href="${href}">${title}</a></h5>
  <div class="desc"><div>${size}</div><div class="location">${metro}</div></div>${price}
  <div class="tag">${tags.map((tag) => `<span>${tag}</span>`).join('')}</div></div>`;

export function readCards(markup: string, sprites = SPRITES) {
  const cards = html.outermost(html.parseHtml(markup).value, '.item');
  const { problems, ...read } = draftCards(cards, 'https://wh.ziroom.com/z/').finish(sprites);
  return { ...read, warnings: problems.map(inChinese) };
}

const cell = (amount, unit = '') => `<td>￥${digits(amount, 18.1, 'way_num')}${unit}</td>`;

export const detail = ({
  name = '示例花园',
  price = `￥${digits(3090, 31.24)}<span>/月（季付价）</span>`,
  feeHeading = '服务费/年',
  fee = cell(3708),
  more = '',
} = {}) => `<h1 class="Z_name"><i class="status iconicon_presign"></i>自如友家·${name}·3居室-01卧</h1>
  <div class="Z_price">${price}</div>
  <div class="Z_home_b"><dl><dd>约18㎡</dd><dt>使用面积</dt></dl><dl><dd>3室1厅</dd><dt>户型</dt></dl><dl><dd>7/7</dd><dt>楼层</dt></dl></div>
  <ul><li><span class="info_label">可入住日期</span><span class="info_value">随时入住</span></li>
  <li><span class="info_label">签约时长</span><span class="info_value">可长租1年</span></li></ul>${more}
  <div id="Z_payWay"><table><thead><th>付款方式</th><th>押金</th><th>租金</th><th>${feeHeading}</th></thead>
  <tr><td>季付<span class="Z_recommend">推荐</span></td>${cell(3000)}${cell(3090)}${fee}</tr></table></div>`;

/** A detail page's listing, once it is given its sprites and the day of reading. */
export function draftListing(root) {
  const { spriteUrls, finish } = draftDetailFacts(root);
  return { spriteUrls, finish: (sprites, today?) => toListing(finish(sprites), inChinese, today) };
}

export const readDetail = (markup: string, sprites = SPRITES) =>
  draftListing(html.parseHtml(markup).value).finish(sprites);
