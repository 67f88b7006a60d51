// The parts of a room's page that only show what its listing says.
import type { Compared } from '@ziroom/analysis';
import type { Listing, Roommate } from '@ziroom/core';
import {
  areaPhrase,
  dueAtSigningPhrase,
  floorPhrase,
  joinPresent,
  labelPhrase,
  metroPhrase,
  occupantPhrase,
  orientationPhrase,
  rentPhrase,
  SIGNING_ASSUMPTION,
  yuanPhrase,
} from '@ziroom/detail-parser';
import type { ComponentChildren, JSX } from 'preact';
import { Link } from 'wouter-preact';
import { Facts } from '../shell/facts.tsx';
import { roomIdOf, roomPath } from './room-path.ts';

interface SectionProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

export function Section({ title, children }: SectionProps): JSX.Element {
  return (
    <section class="shell-panel" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** `home` holds only the plans that its lease is long enough for. */
export function Payments({ home }: { readonly home: Compared }): JSX.Element | null {
  if (home.payments.length === 0) {
    return null;
  }
  return (
    <Section title="付款方式">
      <table class="room-payments">
        <thead>
          <tr>
            {['方式', '租金', '服务费', '每月实付', '签约时应付'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {home.payments.map((payment) => (
            <tr
              key={payment.plan}
              class={payment.plan === home.plan ? 'room-payment-shown' : undefined}
            >
              <th scope="row">{payment.plan}</th>
              <td>{rentPhrase(payment.rent, payment.rent_unit)}</td>
              <td>{yuanPhrase(payment.service)}</td>
              <td>{yuanPhrase(payment.monthly_total)}</td>
              <td>{dueAtSigningPhrase(payment)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {home.plans_over_lease && (
        <p class="shell-quiet">
          租期不够长，用不上{home.plans_over_lease.join('、')}，所以没有列出。
        </p>
      )}
      <p class="shell-quiet">{SIGNING_ASSUMPTION}</p>
    </Section>
  );
}

function OtherRoom({ mate }: { readonly mate: Roommate }): JSX.Element {
  const facts = mate.occupied
    ? [mate.job, mate.star_sign, mate.stay]
    : [
        areaPhrase(mate.area),
        orientationPhrase(mate.orientation),
        mate.rent ? `标价 ${mate.rent} 元` : '',
      ];
  return (
    <li>
      <strong>{joinPresent([mate.room, occupantPhrase(mate)], ' · ')}</strong>
      <span class="shell-quiet">{joinPresent(facts, ' · ')}</span>
      {!mate.occupied && roomIdOf(mate) && <Link href={roomPath(mate)}>看这一间</Link>}
    </li>
  );
}

export function Roommates({ roommates, rental_mode }: Listing): JSX.Element | null {
  if (!roommates?.length && rental_mode === '整租') {
    return null;
  }
  return (
    <Section title="室友">
      {roommates?.length ? (
        <ul class="room-mates">
          {roommates.map((mate, index) => (
            <OtherRoom key={index} mate={mate} />
          ))}
        </ul>
      ) : (
        <p class="shell-quiet">自如的页面没有列出室友，看房时可以问问管家。</p>
      )}
    </Section>
  );
}

export function About(listing: Listing): JSX.Element {
  const { area, area_basis, air_quality: air, steward } = listing;
  const size = area && area_basis ? `${areaPhrase(area)}（${area_basis}）` : areaPhrase(area);
  return (
    <Section title="房源信息">
      <Facts
        rows={[
          [
            '房间',
            joinPresent([
              listing.rental_mode,
              listing.layout,
              size,
              orientationPhrase(listing.orientation),
            ]),
          ],
          ['楼层', floorPhrase(listing)],
          ['地铁', metroPhrase(listing.metro)],
          ['入住', joinPresent([listing.status, listing.available])],
          ['租期', labelPhrase(listing.lease)],
          ['特点', joinPresent(listing.tags.map(labelPhrase), '、')],
          ['优惠', joinPresent(listing.promotions?.map(labelPhrase), '；')],
          ['配置', joinPresent(listing.facilities, '、')],
          ['建成', listing.built_year && `${listing.built_year} 年`],
          ['供暖', listing.heating],
          [
            '空气',
            joinPresent([
              air?.tested_on && `${air.tested_on} 检测`,
              air?.vacant_for && `空置 ${air.vacant_for}`,
            ]),
          ],
          ['管家', joinPresent([steward?.name, steward?.phone])],
          ['介绍', listing.description],
        ]}
      />
    </Section>
  );
}
