// The comparison table. Its columns have a known least width, so the styles alone can tell when
// it scrolls, and say so.

const LABELS_WIDTH = 88;
const COLUMN_WIDTH = 108;
/** A table of more columns scrolls on any screen. */
const MOST_COLUMNS_THAT_FIT = 16;

function hideHintIfFits(columns: number): string {
  const width = LABELS_WIDTH + columns * COLUMN_WIDTH;
  return `@container (min-width:${width}px){[data-columns="${columns}"] .scroll-hint{display:none}}`;
}

function hintRules(): string {
  return Array.from({ length: MOST_COLUMNS_THAT_FIT }, (_, index) =>
    hideHintIfFits(index + 1),
  ).join('\n');
}

/** The cover scrolls with the table, and hides the shadow once its end is reached. */
const EDGE_SHADOW = `linear-gradient(to left,var(--card) 50%,transparent) right/48px 100% no-repeat local,
linear-gradient(to left,#8885,transparent) right/20px 100% no-repeat scroll`;

export const TABLE_STYLES: string = `
.comparison{container-type:inline-size}
.scroll-hint{margin-bottom:var(--space-1);color:var(--work);font-size:13px;text-align:right}
${hintRules()}
.scroller{position:relative;isolation:isolate;overflow-x:auto;background:${EDGE_SHADOW}}
.comparison table{width:100%;table-layout:fixed;border-collapse:separate;border-spacing:0;font-size:14px}
.comparison :is(th,td){width:${COLUMN_WIDTH}px;padding:9px 8px;border-bottom:1px solid var(--rule);text-align:left;vertical-align:top}
.comparison tbody tr:last-child>*{border-bottom:0}
.comparison tr>:first-child{position:sticky;z-index:1;left:0;width:${LABELS_WIDTH}px;padding-left:0;background:var(--card);color:var(--quiet);font-weight:400}
.comparison thead a{display:block;text-decoration:none}
.comparison thead .name{display:-webkit-box;overflow:hidden;margin-top:3px;-webkit-box-orient:vertical;-webkit-line-clamp:2;font-weight:600}
.comparison td.best{background:var(--good-tint);color:var(--good);font-weight:600}
`;
