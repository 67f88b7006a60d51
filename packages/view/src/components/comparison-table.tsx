// Homes side by side, with the best of each row marked.
import { canBeBest, onUsablePlans } from '@ziroom/analysis';
import { ABSENT } from '@ziroom/detail-parser';
import type { ComponentChildren, VNode } from 'preact';
import { bestOf } from '../measures.ts';
import { type ComparedHome, nameOf, type Workplace } from '../page-facts.ts';
import { rowsFor, type TableRow } from './comparison-rows.ts';

/** Without a number, a home is numbered by its place. */
export type TableHome = ComparedHome & { readonly number?: number };
type Column = ComparedHome & { readonly number: number };

export interface ComparisonTableProps {
  /** The rows of a comparison. */
  readonly homes: readonly TableHome[];
  /** In the order of each home's `commutes`. By default, those that the commutes name. */
  readonly workplaces?: readonly Workplace[];
  /** The place that `distance_to_near_m` is measured to. */
  readonly nearLabel?: string;
  readonly title?: string;
  /** Where a column's heading leads. */
  readonly hrefOf?: (home: Column) => string;
  /** Called on a click on that link, so that a router can take it. */
  readonly onOpen?: (home: Column, event: MouseEvent) => void;
  /** Goes above a column's name, such as a photo. */
  readonly headOf?: (home: Column) => ComponentChildren;
  /** Buttons for a last row. */
  readonly actionsOf?: (home: Column) => ComponentChildren;
}

function workplacesOf(homes: readonly TableHome[]): Workplace[] {
  const commutes = homes.find((home) => home.commutes?.length)?.commutes ?? [];
  return commutes.map(({ to, name }) => ({ label: name ?? to, name }));
}

function legendOf(homes: readonly TableHome[]): string {
  const bases = new Set(homes.flatMap((home) => home.area_basis ?? []));
  return [
    '绿色是每一行里最好的。',
    homes.every(canBeBest) ? '' : '已预订和已排除的不参与排名。',
    bases.size > 1 ? `面积的口径不同（${[...bases].join('、')}），不宜直接相比。` : '',
  ].join('');
}

function Row({ row, homes }: { readonly row: TableRow; readonly homes: Column[] }): VNode | null {
  const [label, cellOf, score] = row;
  const texts = homes.map((home) => cellOf(home) || ABSENT);
  if (texts.every((text) => text === ABSENT)) {
    return null;
  }
  const best = score ? bestOf(homes, score) : [];
  return (
    <tr>
      <th scope="row">{label}</th>
      {homes.map((home, index) => (
        <td
          key={home.number}
          class={best.includes(home) ? 'best' : undefined}
          data-home={home.number}
        >
          {texts[index]}
          {best.includes(home) && <span class="unseen">（最优）</span>}
        </td>
      ))}
    </tr>
  );
}

function ColumnHeading(props: ComparisonTableProps & { readonly home: Column }): VNode {
  const { home, hrefOf, onOpen, headOf } = props;
  const name = (
    <>
      <span class="number">{home.number}</span>
      <span class="name">{nameOf(home)}</span>
    </>
  );
  return (
    <th scope="col" data-home={home.number}>
      {headOf?.(home)}
      {hrefOf ? (
        <a href={hrefOf(home)} onClick={(event) => onOpen?.(home, event)}>
          {name}
        </a>
      ) : (
        name
      )}
    </th>
  );
}

export function ComparisonTable(props: ComparisonTableProps): VNode {
  const { title = '对比', workplaces = workplacesOf(props.homes), nearLabel, actionsOf } = props;
  const homes = props.homes.map((home, index) => ({
    ...onUsablePlans(home),
    number: home.number ?? index + 1,
  }));
  return (
    <section class="panel comparison" data-columns={homes.length}>
      <div class="heading">
        <h2>{title}</h2>
        <p class="quiet">{legendOf(homes)}</p>
      </div>
      <p class="scroll-hint">左右滑动，查看全部 {homes.length} 套 →</p>
      {/* biome-ignore lint/a11y: what scrolls must take the focus, and a fieldset is for forms. */}
      <div class="scroller" tabIndex={0} role="group" aria-label="对比表">
        <table>
          <thead>
            <tr>
              <th scope="col">房源</th>
              {homes.map((home) => (
                <ColumnHeading key={home.number} {...props} home={home} />
              ))}
            </tr>
          </thead>
          <tbody>
            {rowsFor(workplaces, nearLabel).map((row, index) => (
              <Row key={index} row={row} homes={homes} />
            ))}
            {actionsOf && (
              <tr>
                <th scope="row">操作</th>
                {homes.map((home) => (
                  <td key={home.number}>{actionsOf(home)}</td>
                ))}
              </tr>
            )}
          </tbody>
        </table>
      </div>
    </section>
  );
}
