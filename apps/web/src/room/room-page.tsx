import { type Compared, compared, onUsablePlans } from '@ziroom/analysis';
import { amapMarkerUrl, areaPhrase, joinPresent, orientationPhrase } from '@ziroom/detail-parser';
import type { ListingDetail } from '@ziroom/driver';
import { Warnings } from '@ziroom/view';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Link, useSearch } from 'wouter-preact';
import { dayInChina, timePhrase } from '../shell/china-time.ts';
import { FailureNotice, useCall, useTitle } from '../shell/index.ts';
import { markEntryOf } from '../state/marks.ts';
import { searchPath } from '../state/search.ts';
import { noteDetail } from '../state/search-matches.ts';
import { FairRentOf } from './fair-rent.tsx';
import { Gallery } from './gallery.tsx';
import { OutLink } from './out-link.tsx';
import { findCard } from './present-search.ts';
import { urlOfRoomId } from './room-path.ts';
import { About, Payments, Roommates, Section } from './room-sections.tsx';
import { RoomSummary } from './room-summary.tsx';
import { Routes } from './routes.tsx';
import './room.css';

function homeOf({ listing, fetched_at, drawbacks }: ListingDetail): Compared {
  return onUsablePlans({ ...compared(listing, dayInChina(fetched_at)), drawbacks });
}

function BackLink(): JSX.Element {
  return (
    <Link href={searchPath.value} class="room-back">
      ‹ 回到找房
    </Link>
  );
}

function Details({
  detail,
  home,
}: {
  readonly detail: ListingDetail;
  readonly home: Compared;
}): JSX.Element {
  const { url, listing } = detail;
  const from = listing.coordinates_gcj02 && {
    ...listing.coordinates_gcj02,
    name: listing.community ?? listing.title,
  };
  return (
    <>
      <Warnings items={detail.warnings ?? []} />
      <About {...listing} />
      <Section title="通勤路线">
        <Routes url={url} from={from} />
        <OutLink href={from && amapMarkerUrl([from])} class="shell-button">
          在高德地图看位置
        </OutLink>
      </Section>
      <Section title="租金是否合理">
        <FairRentOf url={url} />
      </Section>
      <Payments home={home} />
      <Roommates {...listing} />
      <p class="shell-quiet">数据读取于 {timePhrase(detail.fetched_at)}</p>
    </>
  );
}

/** The search's card shows at once. The room's own page follows, and the fair rent last. */
function Room({ url }: { readonly url: string }): JSX.Element {
  const { value: detail, error, loading, retry } = useCall('getListing', { url });
  const home = useMemo(() => detail && homeOf(detail), [detail]);
  const isGone = error?.code === 'listing_not_found';
  const card = findCard(url);
  useEffect(() => {
    if (isGone && card) {
      noteDetail(card.url, 'gone');
    }
  }, [isGone]);
  const listing = detail?.listing;
  const name = listing?.title || card?.name || markEntryOf({ url })?.title || '房源详情';
  const { area, orientation } = listing ?? card ?? {};
  const brief = [
    listing?.city,
    listing?.district,
    listing?.area_name,
    areaPhrase(area),
    orientationPhrase(orientation),
  ];
  useTitle(name);
  return (
    <div class="shell-page">
      <header>
        <BackLink />
        <h1>{name}</h1>
        <p class="shell-quiet">{joinPresent(brief, ' · ')}</p>
      </header>
      <div class="room-layout">
        <div class="shell-stack">
          {error && (
            <FailureNotice
              title={isGone ? '这套房已下架或已出租' : '没能读到这套房的详情'}
              error={error}
              onRetry={isGone ? undefined : retry}
            />
          )}
          {listing && <Gallery {...listing} />}
          {!listing && card?.photo && <Gallery photos={[card.photo]} />}
          {loading && (
            <p class={card?.photo ? 'shell-waiting' : 'shell-waiting room-stage'} role="status">
              正在读照片、服务费和室友…
            </p>
          )}
        </div>
        <RoomSummary
          room={{ url, name, mark: listing?.mark, note: listing?.note }}
          home={home}
          card={isGone ? undefined : card}
        />
        <div class="shell-stack">{detail && home && <Details detail={detail} home={home} />}</div>
      </div>
    </div>
  );
}

function NoRoom(): JSX.Element {
  const url = new URLSearchParams(useSearch()).get('url') ?? undefined;
  const title = url ? '自如寓的详情要到自如网站上看' : '这个地址不是一套房';
  useTitle(title);
  return (
    <div class="shell-empty">
      <h1>{title}</h1>
      <OutLink href={url} class="shell-button shell-button-main">
        在自如查看
      </OutLink>
      <BackLink />
    </div>
  );
}

export function RoomPage({ id }: { readonly id: string }): JSX.Element {
  const url = urlOfRoomId(id);
  return url ? <Room key={url} url={url} /> : <NoRoom />;
}
