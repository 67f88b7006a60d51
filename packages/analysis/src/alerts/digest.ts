// All that a channel has not been told, as one message that fits it.
import { rentPhrase } from '@ziroom/detail-parser';
import { isZiroomUrl } from '@ziroom/list-parser';
import { uniqBy } from 'es-toolkit';
import {
  countChanges,
  headlineOf,
  POSSIBLY_MISSED,
  topicOf,
  urgencyOf,
} from '../change-phrases.ts';
import { commuteTimePhrase, destinationPhrase } from '../commute/commute-phrases.ts';
import { publicLabels } from '../commute/public-places.ts';
import type { Change } from '../watch-changes.ts';
import { healthHeadline, healthParagraphs } from './health-phrases.ts';
import { harmless, type Paragraph, type PushMessage } from './message.ts';
import type { HealthNews } from './troubles.ts';

/** Server酱's limit, and about what a lock screen shows. */
const LONGEST_TITLE = 32;
const MOST_LISTED = 200;
const LEADING_TOPICS = ['new', 'cheaper'];
/** Every title starts with it, so it can be the keyword that guards a robot. */
const KEYWORD = '自如';
const INVENTED: Paragraph = { lines: ['以上为虚构的演示数据，并非真实房源。'] };

export interface WatchedChange extends Change {
  readonly watch: string;
}

export interface DigestParts {
  /** Oldest first. */
  readonly changes: readonly WatchedChange[];
  /** How many recorded changes cannot be read. */
  readonly damaged: number;
  readonly health: HealthNews;
  readonly isInvented: boolean;
}

function rentFact({ kind, old, new: now }: Change): string {
  if (kind === 'gone') {
    return old?.rent ? `原 ${rentPhrase(old.rent, old.rent_unit)}` : '';
  }
  if (!now?.rent) {
    return '租金未能读出';
  }
  const rent = rentPhrase(now.rent, now.rent_unit);
  const was = old?.rent ? rentPhrase(old.rent, old.rent_unit) : rent;
  return was === rent ? rent : `${was} → ${rent}`;
}

function statusFact({ kind, old, new: now }: Change): string {
  const status = harmless(now?.status ?? '');
  return kind === 'status_changed' ? `${harmless(old?.status ?? '')} → ${status}` : status;
}

function factsLine(change: Change): string {
  const { area, metro, commutes = [] } = change;
  const workplaces = publicLabels(commutes);
  const facts = [
    rentFact(change),
    area === undefined ? '' : `${area}㎡`,
    metro ? `距${harmless(metro.station)} ${metro.distance_m} 米` : '',
    ...commutes.map((commute, index) => {
      const workplace = commute.name ? commute : { to: workplaces[index] ?? '' };
      return `${harmless(destinationPhrase(workplace))} ${commuteTimePhrase(commute)}`;
    }),
    statusFact(change),
  ];
  return facts.filter(Boolean).join('｜');
}

/** Only Ziroom's own addresses, and none that could end a Markdown link or mention someone. */
function safeLink(address: string): string | undefined {
  if (!isZiroomUrl(address)) {
    return undefined;
  }
  const { origin, pathname, search } = new URL(address);
  const encode = (sign: string): string => `%${sign.charCodeAt(0).toString(16)}`;
  return origin + (pathname + search).replace(/[()[\]<>@*`\\]/g, encode);
}

/** A change that waited for its digest may no longer be how things stand. */
function laterNews(change: Change, all: readonly Change[]): string {
  const latest = all.findLast(({ url }) => url === change.url);
  if (!latest || latest.detected_at <= change.detected_at) {
    return '';
  }
  return `此后又有变化：${headlineOf(latest)}`;
}

function describeEntry(change: WatchedChange, all: readonly Change[]): Paragraph {
  const remarks = [
    `关注：${harmless(change.watch)}`,
    change.possibly_missed ? POSSIBLY_MISSED : '',
    laterNews(change, all),
  ];
  const lines = [
    `【${headlineOf(change)}】${harmless(change.name)}`,
    factsLine(change),
    remarks.filter(Boolean).join('；'),
  ];
  return { lines: lines.filter(Boolean), link: safeLink(change.url) };
}

/** Two watches that cover one listing see the same change. The later sighting is kept. */
function withoutRepeats(changes: readonly WatchedChange[]): WatchedChange[] {
  const keyOf = ({ kind, url, old, new: now }: Change): string =>
    JSON.stringify([kind, url, old, now]);
  return uniqBy(changes.toReversed(), keyOf).reverse();
}

/** New and cheaper rooms are what a phone is told for, so they come before all else. */
function placeOf(change: Change): number {
  const lead = LEADING_TOPICS.indexOf(topicOf(change));
  return lead >= 0 ? lead : LEADING_TOPICS.length + urgencyOf(change);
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

function closingParagraphs(unlisted: readonly Change[], parts: DigestParts): Paragraph[] {
  const counted = `另有 ${unlisted.length} 条变化未列出：${countChanges(unlisted)}。`;
  const howToSee = '在电脑上运行 ziroom-mcp watch check 可以看到全部。';
  return [
    ...(unlisted.length > 0 ? [{ lines: [counted + howToSee] }] : []),
    ...(parts.damaged > 0 ? [{ lines: [`有 ${parts.damaged} 条变化记录已损坏，无法显示。`] }] : []),
    ...(parts.isInvented ? [INVENTED] : []),
  ];
}

/** Lists the most urgent changes for as long as the message `fits`, and counts the rest. */
export function composeDigest(
  parts: DigestParts,
  fits: (message: PushMessage) => boolean,
): PushMessage {
  const inOrder = withoutRepeats(parts.changes);
  const changes = inOrder.toSorted((a, b) => placeOf(a) - placeOf(b));
  const counts = countChanges(changes.map((change) => ({ ...change, possibly_missed: undefined })));
  const damage = parts.damaged > 0 ? '有记录损坏' : '';
  const title = titleOf([healthHeadline(parts.health), counts, damage], parts.isInvented);
  const entries = changes.slice(0, MOST_LISTED).map((change) => describeEntry(change, inOrder));
  const withEntries = (count: number): PushMessage => ({
    title,
    paragraphs: [
      ...healthParagraphs(parts.health),
      ...entries.slice(0, count),
      ...closingParagraphs(changes.slice(count), parts),
    ],
  });
  let count = entries.length;
  while (count > 0 && !fits(withEntries(count))) {
    count -= 1;
  }
  return withEntries(count);
}

/** `time` keeps two tests apart, since PushPlus refuses a text that it has just seen. */
export function testMessage(time: string): PushMessage {
  const lines = ['这是一条测试消息。关注的房源上新或降价时，会在这里通知你。', `发送于 ${time}`];
  return { title: `${KEYWORD}：测试消息`, paragraphs: [{ lines }] };
}
