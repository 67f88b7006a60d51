import { metroIn } from '@ziroom/detail-parser';
import * as html from '@ziroom/detail-parser/html';
import { describe, expect, test } from 'vitest';
import { card, digits, readCards } from '../../detail-parser/test/markup.ts';
import {
  finishWithSavedSprites,
  noSavedSite,
  savedRows,
  savedText,
} from '../../detail-parser/test/saved-site.ts';
import { rentInAlt } from '../src/cards/card-wording.ts';
import { draftCards } from '../src/cards/cards.ts';

const priced = (inner: string, more = {}) =>
  readCards(card({ price: `<div class="price">￥${inner}</div>`, ...more }));

test('a card is read whole, with a clean URL', () => {
  expect(readCards(card({ tags: ['新小区', '<span>立减</span>｜0.5个月租金 >'] }))).toEqual({
    items: [
      {
        name: '合租·示例花园3居室-南卧',
        url: 'https://wh.ziroom.com/x/1001.html',
        listing_id: '1001',
        kind: 'room',
        rent: 1430,
        rent_unit: 'month',
        rent_per_sqm: 89.38,
        area: 16,
        floor: 5,
        total_floors: 17,
        orientation: '南',
        metro: { station: '光谷', distance_m: 263 },
        status: '可签约',
        tags: ['新小区', '立减｜0.5个月租金'],
      },
    ],
    photos: {},
    broken: 0,
    warnings: [],
  });
});

test('a photo that loads late is taken from its own address, and not from the placeholder', () => {
  const badge = '<img src="//webimg.ziroom.com/badge.png" alt="">';
  const photo =
    '<img src="//webimg.ziroom.com/wait.jpg" data-original="//imgpro.ziroom.com/a.jpg" alt="实景图">';
  const markup = card({}).replace('<h5', `${badge}${photo}<h5`);
  expect(readCards(markup).photos).toEqual({
    'https://wh.ziroom.com/x/1001.html': 'https://imgpro.ziroom.com/a.jpg',
  });
});

test.each([
  ['距4号线成都西站站步行约454米', '4号线', '成都西站'],
  ['距1号线(八通线)古城站步行约454米', '1号线(八通线)', '古城'],
  ['距4号线大兴线北京南站站步行约454米', '4号线大兴线', '北京南站'],
  ['距3号线支线洪园站步行约454米', '3号线支线', '洪园'],
  ['距1号线柯桥段笛扬路站步行约454米', '1号线柯桥段', '笛扬路'],
  ['小区距杭海城际许村站步行约454米', '杭海城际', '许村'],
  ['小区距2号线光谷站步行约454米 距8号线街道口站步行约900米', '2号线', '光谷'],
  ['房源距虹桥2号航站楼站步行约454米', undefined, '虹桥2号航站楼'],
])('%s', (words, line, station) =>
  expect(metroIn(words)).toEqual({ line, station, distance_m: 454 }),
);

test.each([
  ['成都合租首创天禧68990租房户型实景图', '首创天禧683居室-02卧', 990],
  ['北京整租望京路3号院5290租房户型实景图', '望京路3号院1居', 5290],
  ['北京合租海特花园西区2390租房户型实景图', '海特花园西区2居·02卧', 2390],
  ['上海整租禧悦(一期)5130租房户型实景图', '整租·禧悦（一期）2居室-南', 5130],
  ['上海整租万科·城市花园5130租房户型实景图', '万科·城市花园2居室', 5130],
  ['北京合租鼎信公寓2390租房户型实景图', '鼎信公寓3居+·02卧', 2390],
  ['北京整租鼎信公寓8390租房户型实景图', '鼎信公寓3居+', 8390],
  ['北京合租鼎信公寓2390租房户型实景图', '合租·鼎信公寓4居室＋-南卧', 2390],
  ['北京合租鼎信公寓2390租房户型实景图', '鼎信公寓·5居以上 02卧', 2390],
  ['北京合租鼎信公寓2390租房户型实景图', '鼎信公寓10居室02卧', 2390],
  ['北京合租和苑2390租房户型实景图', '和苑2居·02卧', 2390],
  ['北京整租一居苑5290租房户型实景图', '一居苑两居室', 5290],
  ['北京整租鼎信公寓5290租房户型实景图', '整租·鼎信公寓2室1厅-南', 5290],
  ['北京整租鼎信公寓5290租房户型实景图', '鼎信公寓开间', 5290],
  ['上海整租别的小区5130租房户型实景图', '整租·禧悦2居室-南', undefined],
])('the rent in %s', (alt, title, rent) => expect(rentInAlt(alt, title)).toBe(rent));

describe('prices', () => {
  test('a daily rent has no rent per ㎡', () => {
    const [item] = priced(`${digits(98, 21.4)}/天`).items;
    expect([item.rent, item.rent_unit, item.rent_per_sqm]).toEqual([98, 'day', undefined]);
  });

  test.each([
    ['a step of another role', digits(1430, 20)],
    ['a slot past the sprite', digits(1430, 42.8)],
    ['a leading zero', digits('0430', 21.4)],
    ['a digit with no style', `${digits(14, 21.4)}<i class="num"></i>${digits(0, 21.4)}`],
    ['two prices run together', `${digits(14, 21.4)}-${digits(30, 21.4)}`],
  ])('%s is null, with a warning', (_, inner) => {
    const { items, warnings } = priced(`${inner}/月`);
    expect([items[0].rent, items[0].rent_per_sqm]).toEqual([null, null]);
    expect(warnings).toEqual([expect.stringContaining('未能读出')]);
  });

  test('other spellings of the style, and plain digits, are read', () => {
    const shorthand = digits(1430, 21.4).replace(
      /background-image: url\((.*?)\);background-position:/g,
      "background:url('$1') no-repeat",
    );
    expect(priced(`${shorthand}/月`).items[0].rent).toBe(1430);
    expect(priced('<span class="num">1,430</span>/月').items[0].rent).toBe(1430);
  });

  test('the alt text stands in for an unreadable sprite, and a disagreement is a warning', () => {
    const alt = '武汉合租示例花园1490租房户型实景图';
    const standIn = readCards(card({ alt }), new Map());
    expect(standIn.items[0]).toMatchObject({ rent: 1490, rent_doubt: 'from_photo_text' });
    expect(standIn.warnings.join()).toContain('照片的文字说明');
    const disputed = readCards(card({ alt }));
    expect(disputed.items[0]).toMatchObject({ rent: 1430, rent_doubt: 'photo_text_differs' });
    expect(disputed.warnings.join()).toContain('1490');
  });

  test('a promotional price is never taken for the list rent', () => {
    const [item] = readCards(
      card({ price: `<div class="price red">${digits(1200, 20)}/月</div>` }),
    ).items;
    expect(item).toMatchObject({ rent: null, promo_rent: 1200 });
  });
});

test('a broken card is counted, and an advert is passed over', () => {
  const advert = card().replace('<img', '<span>广告</span><img');
  const read = readCards(
    `${card({ href: 'https://example.test/x/1.html' })}<div class="item"><img></div>${advert}${card()}`,
  );
  expect([read.items.length, read.broken, read.warnings.length]).toEqual([1, 1, 1]);
});

describe.skipIf(noSavedSite)('saved cards', () => {
  test('all 87 of the list pages', () => {
    for (const [file, expected] of Object.entries(JSON.parse(savedText('expected-cards.json')))) {
      const elements = html.all(
        html.parseHtml(savedText(`pages/${file}`)).value,
        '.Z_list-box > .item',
      );
      const { items, problems } = finishWithSavedSprites(
        draftCards(elements, 'https://hz.ziroom.com/z/'),
      );
      expect(items).toMatchObject(expected);
      expect(
        items.filter(
          (item) =>
            !item.metro ||
            !item.rent_unit ||
            (item.kind === 'room' && !(item.status && item.orientation)),
        ),
      ).toEqual([]);
      expect(problems).toEqual([]);
    }
  });

  test('all 91 texts from Chengdu in 2025', () => {
    const rows = savedRows('cards-cd-2025.tsv');
    expect(rows).toHaveLength(91);
    for (const [id, , , title, size, metro, tags, href] of rows) {
      const alt = `成都合租${title.split('3居室')[0]}1430租房户型实景图`;
      const [item] = readCards(
        card({ title, size, metro, tags: tags.split(' '), href, alt, status: '' }),
        new Map(),
      ).items;
      expect(`${item.area}㎡ | ${item.floor}/${item.total_floors}层 | 朝${item.orientation}`).toBe(
        size.replace('约', ''),
      );
      expect(`距${item.metro.line}${item.metro.station}站步行约${item.metro.distance_m}米`).toBe(
        metro,
      );
      expect(item.metro.line).toMatch(/^\d+号线$/);
      expect(item).toMatchObject({ listing_id: id, url: href.split('?')[0], rent: 1430 });
      expect(item.status).toBe(/待释放|可预订/.exec(tags)?.[0]);
    }
  });
});
