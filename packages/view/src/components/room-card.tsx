// One room: its photos, what it costs, its facts, and what to beware of.
import {
  type CommuteEntry,
  commuteTimePhrase,
  type DrawbackEntry,
  destinationPhrase,
  markPhrase,
} from '@ziroom/analysis';
import type { Item } from '@ziroom/core';
import {
  areaPhrase,
  floorPhrase,
  joinPresent,
  labelPhrase,
  metroPhrase,
  orientationPhrase,
} from '@ziroom/detail-parser';
import type { ComponentChildren, VNode } from 'preact';
import { Cost, type Priced } from './cost.tsx';
import { type PhotoSource, Photos } from './photos.tsx';
import { Drawbacks } from './warnings.tsx';

const MOST_TAGS = 6;

export const DOUBTFUL_RENT = '租金没能从价格图片核实，请以页面为准';

/** A search's item is one. Only the name is needed. */
export interface CardRoom extends Priced, Partial<Omit<Item, keyof Priced | 'tags'>> {
  readonly name: string;
  readonly tags?: readonly string[];
  readonly commutes?: readonly CommuteEntry[];
  readonly drawbacks?: readonly DrawbackEntry[];
  readonly warnings?: readonly string[];
  readonly mark?: 'saved' | 'rejected';
  readonly note?: string;
}

export interface RoomCardProps {
  readonly room: CardRoom;
  readonly photos?: readonly PhotoSource[];
  /** Makes the whole card a link. */
  readonly href?: string;
  /** Called on a click on that link, so that a router can take it. */
  readonly onOpen?: (event: MouseEvent) => void;
  /** Called as the pointer or the focus comes and goes. */
  readonly onHighlight?: (isHighlighted: boolean) => void;
  readonly isHighlighted?: boolean;
  readonly id?: string;
  /** The number that stands for the room on a diagram or in a table. */
  readonly number?: number;
  readonly subtitle?: string;
  /** In what it is the best, such as 通勤最短. */
  readonly honours?: readonly string[];
  /** Why it was picked. */
  readonly why?: string;
  /** Takes the place of the brief facts. */
  readonly facts?: ComponentChildren;
  /** Buttons and links, at the foot. They lie above the card's own link. */
  readonly actions?: ComponentChildren;
  /** Goes above the actions. */
  readonly children?: ComponentChildren;
}

function BriefFacts({ room }: { readonly room: CardRoom }): VNode {
  const size = joinPresent(
    [areaPhrase(room.area), orientationPhrase(room.orientation), floorPhrase(room)],
    ' · ',
  );
  return (
    <ul class="brief">
      {size && <li>{size}</li>}
      {room.metro && <li>{metroPhrase(room.metro)}</li>}
      {room.available && <li>{room.available}</li>}
      {room.commutes?.map((commute, index) => (
        <li key={index} class="brief-commute">
          {destinationPhrase(commute)} <b>{commuteTimePhrase(commute)}</b>
        </li>
      ))}
    </ul>
  );
}

function Chips({ room, honours = [] }: Pick<RoomCardProps, 'room' | 'honours'>): VNode | null {
  const tags = room.tags?.slice(0, MOST_TAGS) ?? [];
  if (honours.length + tags.length === 0) {
    return null;
  }
  return (
    <ul class="chips">
      {honours.map((honour) => (
        <li key={honour} class="best">
          {honour}
        </li>
      ))}
      {tags.map((tag) => (
        <li key={tag}>{labelPhrase(tag)}</li>
      ))}
    </ul>
  );
}

function Title({ room, number, subtitle, href, onOpen }: RoomCardProps): VNode {
  return (
    <div class="card-title">
      {number !== undefined && <span class="number">{number}</span>}
      <div>
        <h3>
          {href ? (
            <a class="card-link" href={href} onClick={onOpen}>
              {room.name}
            </a>
          ) : (
            room.name
          )}
        </h3>
        {subtitle && <p class="quiet">{subtitle}</p>}
      </div>
    </div>
  );
}

export function RoomCard(props: RoomCardProps): VNode {
  const { room, photos = [], href, number, why, facts, actions, onHighlight } = props;
  const doubts = [...(room.rent_doubt ? [DOUBTFUL_RENT] : []), ...(room.warnings ?? [])];
  const highlight = onHighlight && ((): void => onHighlight(true));
  const unhighlight = onHighlight && ((): void => onHighlight(false));
  return (
    <article
      class={props.isHighlighted ? 'card chosen' : 'card'}
      id={props.id}
      data-home={number}
      data-url={room.url}
      tabIndex={-1}
      onPointerEnter={highlight}
      onPointerLeave={unhighlight}
      onFocusIn={highlight}
      onFocusOut={unhighlight}
    >
      {/* A strip could not be scrolled under the card's link. */}
      <Photos photos={href ? photos.slice(0, 1) : photos} label={`${room.name}的照片`} />
      <div class="card-body">
        <Title {...props} />
        <Cost room={room} />
        <Chips room={room} honours={props.honours} />
        {why && <p class="why">{why}</p>}
        {facts ?? <BriefFacts room={room} />}
        <p class="mark" data-mark={room.mark ?? 'none'}>
          <b>{markPhrase(room.mark)}</b> <span>{room.note}</span>
        </p>
        <Drawbacks drawbacks={room.drawbacks ?? []} warnings={doubts} />
        {props.children}
        {actions && <div class="actions">{actions}</div>}
      </div>
    </article>
  );
}
