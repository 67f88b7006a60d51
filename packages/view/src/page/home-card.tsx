// A home's card on a page, with all its facts, its routes and its links.
import { traitPhrases } from '@ziroom/analysis';
import { amapMarkerUrl, joinPresent, rentPhrase } from '@ziroom/detail-parser';
import type { VNode } from 'preact';
import { OutLink } from '../components/out-link.tsx';
import { type CardRoom, RoomCard } from '../components/room-card.tsx';
import { RoomFacts } from '../components/room-facts.tsx';
import { Route } from '../components/route.tsx';
import { cardIdOf, type NumberedHome, nameOf, type Workplace } from '../page-facts.ts';
import { QrCode } from './qr-code.tsx';

function toCardRoom(home: NumberedHome): CardRoom {
  return {
    ...home,
    name: nameOf(home),
    kind: home.isApartment ? 'apartment' : 'room',
    warnings: [...traitPhrases(home), ...home.warnings],
  };
}

function subtitleOf(home: NumberedHome): string {
  const restOfTitle = home.title.split('·').filter((part) => part !== nameOf(home));
  return joinPresent([home.district, restOfTitle.join('·')], ' · ');
}

function RentChange({ home }: { readonly home: NumberedHome }): VNode | null {
  const { rent, rent_unit, whenMarked: then } = home;
  if (!rent || !then?.rent || (then.rent === rent && then.rent_unit === rent_unit)) {
    return null;
  }
  const change = `${rent < then.rent ? '降' : '涨'}了 ${Math.abs(rent - then.rent)} 元`;
  return (
    <p class="why">
      标记时标价 {rentPhrase(then.rent, then.rent_unit)}，现在 {rentPhrase(rent, rent_unit)}
      {then.rent_unit === rent_unit && `，${change}`}
    </p>
  );
}

/** A picture has no links, so it shows this in their place. */
function ScanToOpen({ url }: { readonly url: string | undefined }): VNode | null {
  if (!url?.startsWith('https://')) {
    return null;
  }
  return (
    <div class="scan">
      <QrCode text={url} />
      <div>
        <b>扫码或长按，打开房源</b>
        <p class="quiet">{url.slice('https://'.length)}</p>
      </div>
    </div>
  );
}

interface HomeCardProps {
  readonly home: NumberedHome;
  readonly workplaces: readonly Workplace[];
  /** In what it is the best of the page. */
  readonly honours: readonly string[];
}

export function HomeCard({ home, workplaces, honours }: HomeCardProps): VNode {
  const place = home.coordinates_gcj02 && { ...home.coordinates_gcj02, name: nameOf(home) };
  const photos = home.photos.map(({ kind, type, base64 }) => ({
    kind,
    src: `data:${type};base64,${base64}`,
  }));
  const facts = (
    <>
      <RentChange home={home} />
      <RoomFacts home={home} />
      {workplaces.map((workplace, index) => (
        <Route
          key={index}
          workplace={workplace}
          commute={home.commutes?.[index]}
          journey={home.journeys[index]}
          from={home.isInCity ? place : undefined}
        />
      ))}
    </>
  );
  const links = (
    <>
      <OutLink url={home.url} class="button main">
        在自如查看
      </OutLink>
      <OutLink url={place && amapMarkerUrl([place])} class="button">
        高德地图
      </OutLink>
    </>
  );
  return (
    <RoomCard
      room={toCardRoom(home)}
      id={cardIdOf(home)}
      number={home.number}
      subtitle={subtitleOf(home)}
      photos={photos}
      honours={honours}
      facts={facts}
      actions={links}
    >
      <ScanToOpen url={home.url} />
    </RoomCard>
  );
}
