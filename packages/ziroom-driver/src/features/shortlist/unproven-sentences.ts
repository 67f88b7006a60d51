// What a search's reply says first when its items are not proven to be the best.
import type { Shortfall } from '@ziroom/analysis';
import { bilingual, inChinese, joinBilingual, joinSentences, nameInChinese } from '@ziroom/core';
import { groupBy, sumBy } from 'es-toolkit';
import { describeTooManyLoads } from '../../inventory/inventory-sentences.ts';
import type { Failure } from '../../support/failures.ts';
import type { Findings } from './findings.ts';

export const GO_ON: string = bilingual('Call again with cursor to go on.', '再搜一次会接着读。');

function describeFailure({ code }: Failure): string {
  switch (code) {
    case 'timeout':
      return bilingual('time ran out (timeout)', '时间用完了');
    case 'access_blocked':
      return bilingual(
        'the site blocked us (access_blocked), and its check is for the user to complete',
        '被网站拦截了，请先在浏览器窗口里完成验证',
      );
    default:
      return bilingual(`a page failed (${code})`, `有页面没能打开（${code}）`);
  }
}

function describeShortfall(kind: Shortfall['kind'], count: number): string {
  switch (kind) {
    case 'capped':
      return bilingual('the site shows no more than 50 pages', '网站最多只显示 50 页');
    case 'broken_cards':
      return bilingual(`${count} cards could not be read`, `有 ${count} 张卡片读不出`);
    case 'hidden':
      return bilingual(
        `the site's pages hide up to ${count} more`,
        `网站翻页时最多还藏着 ${count} 套`,
      );
    case 'moved':
      return bilingual(
        'the results moved between pages while they were read',
        '读取期间，房源在各页之间挪动过',
      );
    case 'count_differs':
      return bilingual(
        `the site's count differs by ${count} from what it showed`,
        `网站给的总数和实际显示的相差 ${count} 套`,
      );
  }
}

function reasonsOf({ failures, read, request, unapplied, unreadRents }: Findings): string[] {
  const shortfalls = Object.values(groupBy(read.coverage.shortfalls, ({ kind }) => kind));
  const cap = request.max_pages;
  const reasons = [
    ...failures.map(describeFailure),
    cap &&
      read.coverage.isAtPageLimit &&
      bilingual(`max_pages is ${cap}`, `每个搜索最多只读 ${cap} 页`),
    ...shortfalls.map(
      (same) =>
        same[0] &&
        describeShortfall(
          same[0].kind,
          sumBy(same, ({ count }) => count),
        ),
    ),
    unreadRents > 0 &&
      bilingual(`${unreadRents} rents could not be read`, `有 ${unreadRents} 套的租金读不出`),
    ...unapplied.map(({ field_id, value }) =>
      bilingual(
        `${field_id} ${value} could not be set`,
        `没能设置${nameInChinese(field_id)}“${value}”`,
      ),
    ),
  ];
  return [...new Set(reasons.filter((reason) => typeof reason === 'string'))];
}

export function describeLoadsLeft(loads: number): string {
  return bilingual(
    loads === 1 ? 'About 1 page load remains.' : `About ${loads} page loads remain.`,
    `大约还要打开 ${loads} 个页面。`,
  );
}

function describeWhatWouldNarrow({ contest, coverage }: Findings): string {
  const ways = [
    bilingual('set a lower highest rent', '降低最高租金'),
    bilingual('name a smaller place or a shorter commute', '缩小范围或缩短通勤时间'),
    !contest.sort && bilingual('rank by rent or area', '改为按租金或面积排序'),
    coverage.not_checked > 0 &&
      bilingual("drop a rule that needs each listing's own page", '去掉需要逐套打开详情页的条件'),
  ].filter((way) => typeof way === 'string');
  const list = joinBilingual(ways, ', or ', '，或');
  return bilingual(`To narrow it, ${list}.`, `可以${inChinese(list)}。`);
}

export function describeUnproven(findings: Findings, hasCursor: boolean): string {
  const { coverage, excess } = findings;
  const verdict =
    coverage.matched > 0
      ? bilingual(
          'Not proven yet: better rooms may be unread.',
          '结果还不完整：可能还有更好的房源没读到。',
        )
      : bilingual(
          'Not proven yet: this is not the same as no results.',
          '结果还不完整：这不等于没有房源。',
        );
  if (excess) {
    return joinSentences([
      verdict,
      describeTooManyLoads(excess.least),
      describeWhatWouldNarrow(findings),
    ]);
  }
  const reasons = joinBilingual(reasonsOf(findings), '; ', '；');
  return joinSentences([
    verdict,
    reasons && bilingual(`The reason: ${reasons}.`, `原因：${inChinese(reasons)}。`),
    coverage.loads_left > 0 && describeLoadsLeft(coverage.loads_left),
    hasCursor && GO_ON,
  ]);
}
