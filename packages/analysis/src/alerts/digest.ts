// The next message for a channel: its notices, and as many of its rooms as fit.

import type { Paragraph, PushMessage } from './message.ts';
import type { News } from './news.ts';
import { countNews, type Moment, newsParagraph } from './news-phrases.ts';
import { noticeHeadline, noticeParagraphs } from './notice-phrases.ts';
import type { Notices } from './troubles.ts';

/** Server酱's limit, and about what a lock screen shows. */
const LONGEST_TITLE = 32;
const MOST_LISTED = 200;
/** Every title starts with it, so it can be the keyword that guards a robot. */
const KEYWORD = '自如';
const INVENTED: Paragraph = { lines: ['以上为虚构的演示数据，并非真实房源。'] };

export interface DigestParts {
  /** The best first. */
  readonly news: readonly News[];
  readonly notices?: Notices;
  readonly moment: Moment;
  readonly isInvented: boolean;
}

export interface Digest {
  readonly message: PushMessage;
  /** The first of the news. The rest is for a further message. */
  readonly listed: readonly News[];
}

/** It ends after the last whole phrase that fits. */
function titleOf(headlines: readonly string[], isInvented: boolean): string {
  const name = isInvented ? `${KEYWORD}（虚构）` : KEYWORD;
  const title = `${name}：${headlines.filter(Boolean).join('，')}`;
  if (title.length <= LONGEST_TITLE) {
    return title;
  }
  return `${title.slice(0, title.lastIndexOf('，', LONGEST_TITLE - 1))}等`;
}

export function composeDigest(parts: DigestParts, fits: (message: PushMessage) => boolean): Digest {
  const { news, notices, moment, isInvented } = parts;
  const entries = news.slice(0, MOST_LISTED).map((each) => newsParagraph(each, moment));
  const listing = (count: number): Digest => {
    const listed = news.slice(0, count);
    const left = news.length - count;
    const headlines = [notices ? noticeHeadline(notices, count > 0) : '', ...countNews(listed)];
    const paragraphs = [
      ...(notices ? noticeParagraphs(notices, news.length > 0) : []),
      ...entries.slice(0, count),
      ...(left > 0 ? [{ lines: [`还有 ${left} 套，放在后面的消息里。`] }] : []),
      ...(isInvented ? [INVENTED] : []),
    ];
    return { listed, message: { title: titleOf(headlines, isInvented), paragraphs } };
  };
  // Notices may fill a message. Without them it lists a room, so that every message gets further.
  let count = notices ? 0 : Math.min(1, entries.length);
  while (count < entries.length && fits(listing(count + 1).message)) {
    count += 1;
  }
  return listing(count);
}

/** `time` keeps two tests apart, since PushPlus refuses a text that it has just seen. */
export function testMessage(time: string): PushMessage {
  const lines = ['这是一条测试消息。关注的房源上新或降价时，会在这里通知你。', `发送于 ${time}`];
  return { title: `${KEYWORD}：测试消息`, paragraphs: [{ lines }] };
}
