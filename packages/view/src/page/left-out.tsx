// The homes that were asked for and have no card: those that have gone, and those not read.
import { leftOutPhrase } from '@ziroom/analysis';
import { rentPhrase } from '@ziroom/detail-parser';
import type { VNode } from 'preact';
import { OutLink } from '../components/out-link.tsx';
import type { UnreadHome } from '../page-facts.ts';

export function hasGone({ code }: UnreadHome): boolean {
  return code === 'listing_not_found';
}

function Name({ home: { url, name } }: { readonly home: UnreadHome }): VNode {
  if (!url?.startsWith('https://')) {
    return <span>{name || '有一个链接'}</span>;
  }
  return <OutLink url={url}>{name || url}</OutLink>;
}

function Entry({
  home,
  showsNote,
}: {
  readonly home: UnreadHome;
  readonly showsNote: boolean;
}): VNode {
  return (
    <li>
      <p>
        <b>
          <Name home={home} />
        </b>
      </p>
      <p>
        <span class="dear">{leftOutPhrase(home.code)}</span>
        {home.rent ? ` · 最后看到的标价 ${rentPhrase(home.rent, home.rent_unit)}` : null}
      </p>
      {showsNote && home.note && <p class="mark">{home.note}</p>}
    </li>
  );
}

interface LeftOutProps {
  readonly title: string;
  readonly homes: readonly UnreadHome[];
  readonly includesNotes?: boolean;
}

export function LeftOut({ title, homes, includesNotes = false }: LeftOutProps): VNode | null {
  if (homes.length === 0) {
    return null;
  }
  return (
    <section class="panel">
      <div class="heading">
        <h2>{title}</h2>
      </div>
      <ul class="left-out">
        {homes.map((home, index) => (
          <Entry key={index} home={home} showsNote={includesNotes} />
        ))}
      </ul>
    </section>
  );
}
