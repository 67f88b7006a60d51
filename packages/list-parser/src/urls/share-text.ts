// What the words of the app's share text say about a home, for when its link is of no use.
import { tidy } from '@ziroom/core';
import { communitiesInTitle } from '../cards/card-wording.ts';

const NAME = String.raw`[\p{sc=Han}\dA-Za-z·•・()]{2,30}`;
const LAYOUT = '[1-9一二两三四五六七八九](?:居|室.厅)|开间';
/** A title starts at its prefix, wherever that is. Without one, it must start a clause. */
const TITLES = [
  new RegExp(
    `(?:合租|整租|友家|心舍|曼舍|业主直租) ?[·•・|-] ?(${NAME}?[ ·•・-]*(?:${LAYOUT}))`,
    'u',
  ),
  new RegExp(`(?:^|[ :,!。【】「」《》“"])(${NAME}? ?(?:[1-9]居室|[1-9]室.厅))`, 'u'),
];
const NAMED_ALONE = new RegExp(`(?:小区名?称? ?:|(?:合租|整租|友家) ?[·•・]) ?(${NAME})`, 'u');
/** Words of a sentence, which show that the start of the name has not been found. */
const PROSE = /我|你|一[套间个]|这[套间个]|自如|推荐|分享|看看|房源/;

export function communityInShareText(pasted: string): string | undefined {
  const words = tidy(pasted).replace(/https?:\/\/\S+/g, ' ');
  const inTitles = TITLES.map((title) => communitiesInTitle(title.exec(words)?.[1] ?? '')[0]);
  const names = [...inTitles, NAMED_ALONE.exec(words)?.[1]];
  return names.find((name) => name && !PROSE.test(name));
}
