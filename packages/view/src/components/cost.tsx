// What a room costs. A list rent is never passed off as the real cost.
import type { Item, Payment } from '@ziroom/core';
import { rentPhrase } from '@ziroom/detail-parser';
import type { VNode } from 'preact';

export interface Priced extends Pick<Item, 'rent' | 'promo_rent' | 'rent_unit'> {
  /** The rent of an `apartment` is only a starting price. */
  readonly kind?: Item['kind'];
  readonly monthly_total?: number | null;
  /** The one of `payments` that `monthly_total` belongs to. */
  readonly plan?: string;
  readonly payments?: readonly Payment[];
}

const PER_UNIT = { month: '/月', day: '/天' } as const;

function RealCost({
  total,
  payment,
}: {
  readonly total: number;
  readonly payment: Payment;
}): VNode {
  return (
    <>
      <p class="cost">
        <strong>{total}</strong> <b>元/月</b> 每月实付
      </p>
      <p class="quiet">{`${payment.plan}：租金 ${payment.rent} + 服务费 ${payment.service}`}</p>
    </>
  );
}

function ListRent({ room, total }: { readonly room: Priced; readonly total?: number }): VNode {
  const { rent, rent_unit, kind } = room;
  return (
    <>
      {rent ? (
        <p class="cost">
          <strong>{rent}</strong> <b>元{rent_unit && PER_UNIT[rent_unit]}</b>{' '}
          {kind === 'apartment' ? '起' : '标价'}
        </p>
      ) : (
        <p class="cost">
          <b>租金未能读出</b>
        </p>
      )}
      <p class="quiet">{total ? `加服务费，每月实付 ${total} 元` : '服务费另计，每月实付未知'}</p>
    </>
  );
}

/**
 * Only some of a search's items have a total, and none has `payments`. They all lead with the list
 * rent, so that the large figures on neighbouring cards can be compared.
 */
export function Cost({ room }: { readonly room: Priced }): VNode {
  const { promo_rent, rent_unit } = room;
  const total = rent_unit === 'day' ? undefined : (room.monthly_total ?? undefined);
  const payment = room.payments?.find(({ plan }) => plan === room.plan);
  return (
    <div class="price">
      {total && payment ? (
        <RealCost total={total} payment={payment} />
      ) : (
        <ListRent room={room} total={total} />
      )}
      {promo_rent ? (
        <p class="quiet">优惠价 {rentPhrase(promo_rent, rent_unit)}（最好情况）</p>
      ) : null}
    </div>
  );
}
