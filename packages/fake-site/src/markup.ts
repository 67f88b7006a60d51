import { seeded } from './random.ts';
import type { Switches } from './switches.ts';
import { TOWNS } from './towns.ts';

export function safe(text: string): string {
  return text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

export function each<T>(items: readonly T[], render: (item: T, index: number) => string): string {
  return items.map(render).join('\n');
}

export const SPRITE_SIZES = {
  list: [300, 28],
  red: [300, 30],
  grey: [300, 30],
  detail: [362, 36],
  fee: [362, 36],
} as const;
export type SpriteKind = keyof typeof SPRITE_SIZES;

const spriteOrders = new Map<string, string>();

export function spriteOrder(kind: SpriteKind, seed: number): string {
  const key = `${kind} ${seed}`;
  const order =
    spriteOrders.get(key) ??
    seeded(key)
      .shuffle([...'0123456789'])
      .join('');
  spriteOrders.set(key, order);
  return order;
}

/** As on the site, a promotion's two sprites keep their names, and the rest have 32 hex digits. */
function spriteName(kind: SpriteKind, seed: number): string {
  if (kind === 'red' || kind === 'grey') {
    return `${kind}.png`;
  }
  return `${kind}-${String(seed).padStart(32, '0')}.png`;
}

/** An amount as elements that each show one slot of a sprite. */
export function drawn(
  amount: number,
  element: string,
  kind: SpriteKind,
  step: number,
  { spriteSeed }: Switches,
): string {
  const [tag, name] = element.split('.');
  const image = `background-image: url(//static8.ziroom.com/price/${spriteName(kind, spriteSeed)})`;
  const order = spriteOrder(kind, spriteSeed);
  return each([...String(amount)], (digit) => {
    const position = `background-position: -${Number((order.indexOf(digit) * step).toFixed(2))}px`;
    return `<${tag} class="${name}" style="${tag === 'i' ? `${position};${image}` : `${image};${position}`}"></${tag}>`;
  });
}

const STYLE = `.hide, .opt-type:not(.active) .child-opt { display: none } .f-item a { margin-right: 1em } .active { color: #f80 }
  .Z_list-box .item { display: inline-block; width: 300px; vertical-align: top } img { width: 120px; height: 80px }
  span.num, i.num, .s_num, .way_num { display: inline-block; width: 13px; height: 20px; background-size: auto 20px }`;

// The site's own scripts: links that work by script, a search box that starts afresh, and headings
// that unfold.
const SCRIPT = `document.addEventListener('click', ({ target }) => {
  const value = (selector) => document.querySelector(selector).value;
  if (target.dataset.go) location.href = target.dataset.go;
  if (target.matches('span.opt-name')) target.parentNode.classList.toggle('active');
  if (target.matches('.more')) document.querySelector('.f-box > .wrapper').classList.toggle('hide');
  if (target.id === 'Z_search_submit') location.href = '/z/?qwd=' + encodeURIComponent(value('#Z_search_input'));
  if (target.matches('.confirm')) {
    const url = new URL(ZRCONFIG.URL_REDIRECT_RENTAL, location.href);
    url.searchParams.set('cp', (value('.low') || 0) + 'TO' + (value('.high') || 99999));
    location.href = url;
  }
});`;

/** The frame of every page, with the footer's links to listings that are not results. */
export function page(
  title: string,
  host: string,
  config: object,
  body: string,
  switches: Switches,
): string {
  const latest = Array.from({ length: 30 }, (_, index) => 600_000_000 + index);
  return `<!DOCTYPE html><html><head><meta charset="utf-8"><title>${safe(title)}（虚构）</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<script>var ZRCONFIG = ${JSON.stringify({ DOMAIN: `//${host}`, ...config }).replaceAll('<', '\\u003c')};</script><script>${SCRIPT}</script>
${switches.hangingScript ? '<script src="//static8.ziroom.com/never.js"></script>' : ''}${switches.busyScript ? '<script>for (;;);</script>' : ''}</head>
<body><header>${each(TOWNS, (town) => `<a class="item" href="//${town.host}/z/">${town.name}</a>`)}</header>
${body}
<footer><ul>${each(latest, (id) => `<li class="item"><a class="title" href="//${host}/x/${id}.html">页脚房源${id % 100}</a></li>`)}</ul></footer></body></html>`;
}
