// Up to thirty homes on one page, which needs nothing outside itself.
import { commuteRemark, FAIR_RENT_NOTE, onUsablePlans } from '@ziroom/analysis';
import { joinPresent, SIGNING_ASSUMPTION } from '@ziroom/detail-parser';
import { partition } from 'es-toolkit';
import type { VNode } from 'preact';
import { ComparisonTable } from '../components/comparison-table.tsx';
import { Warnings } from '../components/warnings.tsx';
import { CostPlot } from '../diagrams/cost-plot.tsx';
import { MetroDiagram } from '../diagrams/metro-diagram.tsx';
import { COMMUTE, COST, isKnown, type Score } from '../measures.ts';
import { cardIdOf, type NumberedHome, type SharePageFacts } from '../page-facts.ts';
import { CardList } from './card-list.tsx';
import { Document, PageFooter, PageHeader, renderDocument } from './document.tsx';
import { hasGone, LeftOut } from './left-out.tsx';
import { PAGE_SCRIPT } from './page-script.ts';

/** More cards than this are too long a way to the overview, which then comes first. */
const FEW_HOMES = 6;

interface PageProps {
  readonly facts: SharePageFacts;
  readonly homes: readonly NumberedHome[];
}

function rangePhrase(name: string, scores: readonly ReturnType<Score>[], unit: string): string {
  const known = scores.filter(isKnown);
  if (known.length === 0) {
    return '';
  }
  const ends = new Set([Math.min(...known), Math.max(...known)]);
  return `${name} ${[...ends].join('–')} ${unit}`;
}

function Overview({ facts, homes }: PageProps): VNode {
  return (
    <div id="overview">
      <div class="figures">
        <MetroDiagram facts={facts} homes={homes} />
        <CostPlot homes={homes} />
      </div>
      {homes.length > 1 && (
        <ComparisonTable
          homes={homes}
          workplaces={facts.workplaces}
          nearLabel={facts.near?.label}
          hrefOf={(home) => `#${cardIdOf(home)}`}
        />
      )}
    </div>
  );
}

function Homes({ facts, homes }: PageProps): VNode {
  const overview = <Overview facts={facts} homes={homes} />;
  const isOverviewFirst = homes.length > FEW_HOMES;
  return (
    <>
      {isOverviewFirst && overview}
      <CardList homes={homes} workplaces={facts.workplaces} />
      {!isOverviewFirst && overview}
      <a class="button way-back" href="#overview">
        返回图表
      </a>
    </>
  );
}

function footnotesOf({ facts, homes }: PageProps): (string | false)[] {
  const [first] = homes;
  if (!first) {
    return [];
  }
  return [
    '每月实付是租金加服务费，不含页面未列出的费用。',
    homes.some((home) => home.due_at_signing) && SIGNING_ASSUMPTION,
    homes.some((home) => home.fair_rent) && `合理租金：${FAIR_RENT_NOTE}`,
    facts.workplaces.length > 0 && commuteRemark(first.commutes?.map(({ mode }) => mode)),
  ];
}

function ListingsPage({ facts, homes }: PageProps): VNode {
  const { includesNotes } = facts;
  const [gone, unread] = partition(facts.unread, hasGone);
  const haveAllGone = homes.length === 0 && gone.length > 0;
  const title = haveAllGone
    ? `${gone.length} 套自如房源已出租或下架`
    : `${homes.length} 套自如房源`;
  const summary = joinPresent([
    rangePhrase('每月实付', homes.map(COST), '元'),
    rangePhrase('通勤', homes.map(COMMUTE), '分钟'),
    gone.length > 0 && !haveAllGone ? `另有 ${gone.length} 套已出租或下架` : '',
    unread.length > 0 ? `另有 ${unread.length} 套未能读取` : '',
  ]);
  return (
    <Document title={facts.isInvented ? `${title}（虚构）` : title} script={PAGE_SCRIPT}>
      <PageHeader title={title} summary={summary} from={facts} />
      <main>
        <Warnings items={facts.notes} />
        {homes.length > 0 && <Homes facts={facts} homes={homes} />}
        <LeftOut title="已经不在的房源" homes={gone} includesNotes={includesNotes} />
        <LeftOut title="这次没能读到的房源" homes={unread} includesNotes={includesNotes} />
      </main>
      <PageFooter sentences={footnotesOf({ facts, homes })} />
    </Document>
  );
}

export function listingsPage(facts: SharePageFacts): string {
  const homes = facts.homes.map((home, index) => ({
    ...onUsablePlans(home),
    number: index + 1,
    note: facts.includesNotes ? home.note : undefined,
  }));
  return renderDocument(<ListingsPage facts={facts} homes={homes} />);
}
