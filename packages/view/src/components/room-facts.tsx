// What a listing's own page adds to its card.
import { type Compared, roommatesPhrase, roomPhrase } from '@ziroom/analysis';
import {
  dueAtSigningPhrase,
  floorPhrase,
  joinPresent,
  labelPhrase,
  metroPhrase,
  yuanPhrase,
} from '@ziroom/detail-parser';
import { type ComponentChildren, Fragment, type VNode } from 'preact';

function signingFact(home: Compared): string {
  const payment = home.payments.find(({ plan }) => plan === home.plan);
  if (payment?.due_at_signing === undefined) {
    return '';
  }
  const deposit = payment.due_at_signing && payment.deposit ? `（含押金 ${payment.deposit}）` : '';
  return dueAtSigningPhrase(payment) + deposit;
}

function RentVerdict({ rent, low, high }: Record<'rent' | 'low' | 'high', number>): VNode {
  if (rent < low) {
    return <b class="good">标价偏低</b>;
  }
  return rent > high ? <b class="dear">标价偏高</b> : <span>标价合理</span>;
}

function fairRentFact({ fair_rent, rent }: Compared): ComponentChildren {
  if (!fair_rent) {
    return '';
  }
  const { estimate, low, high } = fair_rent;
  return (
    <>
      {`${yuanPhrase(estimate)}（${low}–${high}）`}
      {rent ? <RentVerdict rent={rent} low={low} high={high} /> : null}
    </>
  );
}

export function RoomFacts({ home }: { readonly home: Compared }): VNode {
  const facts: [label: string, fact: ComponentChildren][] = [
    ['签约时应付', signingFact(home)],
    ['合理租金', fairRentFact(home)],
    ['房间', roomPhrase(home)],
    ['楼层', floorPhrase(home)],
    ['地铁', metroPhrase(home.metro)],
    ['室友', roommatesPhrase(home)],
    ['入住', joinPresent([home.status, home.available, labelPhrase(home.lease)])],
  ];
  return (
    <dl class="facts">
      {facts
        .filter(([, fact]) => fact)
        .map(([label, fact]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{fact}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
