import { bilingual, inChinese } from '@ziroom/core';
import type { ListCaveat } from './list-caveats.ts';

/** What a page lacks when it is not recognised as a list. */
export const LIST_MARKUP = bilingual(
  'readable result cards (.Z_list-box .item) and no empty marker (.Z_list-empty)',
  '可读的房源卡片（.Z_list-box .item），也没有“无结果”的标记（.Z_list-empty）',
);

function describeKeptParameter(what: string, parameter: string): string {
  return bilingual(
    `The page keeps ${what} (${JSON.stringify(parameter)}), which the filters do not show. ` +
      'The results may be narrowed by it, and it is not verified. Open a URL without it to lift it.',
    `页面保留了${inChinese(what)}（${JSON.stringify(parameter)}），但筛选栏里没有显示。结果可能因此变少，而且无法核实。要去掉它，请换一个不带它的网址。`,
  );
}

export function describeCaveat(caveat: ListCaveat): string {
  switch (caveat.kind) {
    case 'stray_chip':
      return bilingual(
        `The page also filters by ${JSON.stringify(caveat.label)}, ` +
          'which fits none of its rows.',
        `页面还按 ${JSON.stringify(caveat.label)} 做了筛选，但它不属于任何一行筛选项。`,
      );
    case 'commute_search':
      return describeKeptParameter(
        bilingual("the site's commute search", '网站自己的通勤搜索'),
        caveat.parameter,
      );
    case 'foreign_parameter':
      return describeKeptParameter(
        bilingual('a parameter of the URL', '网址里的一个参数'),
        caveat.parameter,
      );
    case 'no_filter_rows':
      return bilingual(
        'The filter rows could not be read, so the filters are known only in part.',
        '筛选栏没能读取，所以只知道部分筛选条件。',
      );
    case 'more_cards_than_total':
      return bilingual(
        `The site counts ${caveat.total} results but shows ${caveat.cardCount} cards: ` +
          'some may be recommendations.',
        `网站说有 ${caveat.total} 套，却显示了 ${caveat.cardCount} 套：其中一些可能只是推荐。`,
      );
  }
}
