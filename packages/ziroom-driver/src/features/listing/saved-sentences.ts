import { bilingual, createFailure, firstLine, inChinese, type ZiroomError } from '@ziroom/core';
import { LISTING_MARKUP } from '@ziroom/detail-parser';
import type { PageClassification } from '@ziroom/list-parser';

export function cannotOpen(path: string, error: unknown): ZiroomError {
  return createFailure(
    'invalid_argument',
    bilingual(
      `${path} cannot be opened: ${firstLine(error)}.`,
      `打不开 ${path}：${firstLine(error)}。`,
    ),
  );
}

export function notUtf8(path: string, error: unknown): ZiroomError {
  const message = bilingual(
    `${path} must be a page saved as UTF-8: ${firstLine(error)}.`,
    `${path} 必须是用 UTF-8 保存的网页。`,
  );
  return createFailure('invalid_argument', message);
}

function cannotRead(path: string, reason: string): ZiroomError {
  return createFailure(
    'parse_error',
    bilingual(`${path} cannot be read: ${reason}.`, `读不了 ${path}：${inChinese(reason)}。`),
  );
}

export function tooLarge(path: string, limitBytes: number): ZiroomError {
  return cannotRead(
    path,
    bilingual(
      `it is over the limit of ${limitBytes / 1024 / 1024} MB`,
      `它超过了 ${limitBytes / 1024 / 1024} MB 的上限`,
    ),
  );
}

export function brokenArchive(path: string, error: unknown): ZiroomError {
  return cannotRead(
    path,
    bilingual(
      `it is not a whole MHTML file (${firstLine(error)}). Save it again`,
      `它不是完整的 MHTML 文件（${firstLine(error)}），请重新保存`,
    ),
  );
}

export function archiveWithoutPage(path: string): ZiroomError {
  return cannotRead(
    path,
    bilingual('this MHTML file holds no web page', '这个 MHTML 文件里没有网页'),
  );
}

function describeOtherPage({ kind, sign }: PageClassification): string {
  if (sign) {
    return bilingual(`is ${sign}`, `内容是${inChinese(sign)}`);
  }
  return kind === 'unknown'
    ? bilingual(`has no ${LISTING_MARKUP}`, `里面没有${inChinese(LISTING_MARKUP)}`)
    : bilingual(
        `is a page of the kind "${kind}", not a listing`,
        `它不是房源详情页（类型：${kind}）`,
      );
}

export function notAListing(path: string, page: PageClassification): ZiroomError {
  const title = JSON.stringify(page.title);
  return cannotRead(
    path,
    bilingual(
      `it is titled ${title} and ${describeOtherPage(page)}`,
      `它的标题是 ${title}，${inChinese(describeOtherPage(page))}`,
    ),
  );
}

/** These two go into the listing's warnings, which the renter reads. */
export function spriteNotFound(name: string): string {
  return `找不到 ${name}`;
}

export function spriteNotOpened(name: string): string {
  return `打不开 ${name}`;
}
