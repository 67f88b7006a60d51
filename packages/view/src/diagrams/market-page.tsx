// What homes cost, place by place, as a page to send.
import {
  commuteRemark,
  MARKET_LEGEND,
  type MarketReportFacts,
  marketRemarks,
} from '@ziroom/analysis';
import type { JSX } from 'preact';
import { Warnings } from '../components/warnings.tsx';
import { Document, PageFooter, PageHeader, renderDocument } from '../page/document.tsx';
import type { Provenance } from '../page-facts.ts';
import { MarketTerms, type MarketTermsFacts } from './market-terms.tsx';
import { RentRanges } from './rent-ranges.tsx';

export interface MarketFacts
  extends Omit<MarketReportFacts, 'groupsUnread'>,
    MarketTermsFacts,
    Provenance {
  readonly isPartial: boolean;
}

function MarketPage({ facts }: { readonly facts: MarketFacts }): JSX.Element {
  const { city, rentalType, budget, fee, groups } = facts;
  const title = `${city}${rentalType}的租金行情`;
  const summary = budget ? `预算 ${budget} 元/月${fee ? '，含服务费' : ''}` : '';
  const unread = facts.isPartial ? ['有些地点没有读到，不在图上。这不代表那里没有房源。'] : [];
  const hasCommute = groups.some(({ minutes }) => minutes !== undefined);
  return (
    <Document title={title}>
      <PageHeader title={title} summary={summary} from={facts} />
      <main>
        <MarketTerms facts={facts} />
        <Warnings items={[...unread, ...marketRemarks(facts)]} />
        {groups.length > 0 && <RentRanges groups={groups} highestRent={fee?.max_rent ?? budget} />}
      </main>
      <PageFooter
        sentences={[
          MARKET_LEGEND,
          hasCommute &&
            `通勤从车站算起，未计从住处到车站的时间。${commuteRemark(facts.commuteModes)}`,
        ]}
      />
    </Document>
  );
}

export function marketPage(facts: MarketFacts): string {
  return renderDocument(<MarketPage facts={facts} />);
}
