// What a page of its own adds to the components' styles.
import { STYLES } from './index.ts';

const FRAME = `
body{margin:0 auto;max-width:1160px;padding:0 12px 24px}
.top{padding:20px 4px 14px}
.sheet{float:right;margin:6px 0 0 8px;color:var(--accent);font-weight:600}
.summary{margin:4px 0 2px}
.invented{margin-bottom:14px;padding:8px 12px;border-radius:var(--radius);background:var(--ink);color:var(--card);font-weight:600}
main{display:grid;gap:var(--space-4)}
.button,button{display:inline-flex;align-items:center;min-height:var(--tap);padding:0 16px;border:1px solid var(--rule);border-radius:99px;
background:var(--card);color:var(--ink);font:inherit;font-size:14px;text-decoration:none;cursor:pointer}
.button.main,button[aria-pressed=true]{border-color:var(--accent);background:var(--accent);color:var(--on-accent);font-weight:600}
button:disabled{opacity:.5;cursor:default}
footer{padding:18px 4px 0;color:var(--quiet);font-size:13px}
footer p+p{margin-top:4px}
.list-top{display:flex;flex-wrap:wrap;gap:8px;align-items:center;justify-content:space-between;margin:4px 4px 10px}
.sorts{display:flex;flex-wrap:wrap;gap:6px}
.sorts button{padding:0 12px}
.cards{grid-template-columns:repeat(auto-fill,minmax(min(330px,100%),1fr))}
#overview{display:grid;gap:var(--space-4)}
.figures:empty{display:none}
.way-back{display:none;position:fixed;z-index:1;right:16px;bottom:16px;border-color:var(--ink);background:var(--ink);color:var(--card);box-shadow:var(--shadow-raised)}
@media screen{main:has(.card.chosen,.card:target) .way-back{display:inline-flex}}
.notice{display:flex;flex:1 0 100%;flex-wrap:wrap;gap:8px;align-items:center;color:var(--warn);font-size:13px}
.notice:empty{display:none}
.left-out li{padding:10px 0;border-top:1px solid var(--rule)}
.scan{display:none}
@media (min-width:760px){body{padding:0 24px 32px}h1{font-size:30px}.panel{padding:20px}}
`;

/**
 * Pictures are drawn by these rules. Nothing can be scrolled or tapped in one. A table of more
 * than ten homes is left out.
 */
const PRINT = `
@media print{
*{print-color-adjust:exact}
.sorts,.actions,.button,.commute p a,.scroll-hint{display:none}
.comparison:has(th:nth-child(12)){display:none}
.mark{white-space:normal}
.card,.panel{break-inside:avoid;box-shadow:none}
.scan{display:flex;gap:0;align-items:center;margin-top:auto;padding-top:10px;border-top:1px solid var(--rule)}
.scan svg{flex:none;margin-left:-8px;width:111px;height:111px}
.photos{display:grid;grid-template-columns:repeat(3,1fr);overflow:hidden}
.photos figure{display:none}
.photos figure:is(:first-child,:nth-child(2),:last-child){display:block}
.photos figure:first-child{grid-area:span 2/span 2}
.photos figure:only-child{grid-column:span 3}
.photos figure:nth-child(2):last-child{grid-row:span 2}
.photos img{height:100%}
.photos figcaption{left:4px;bottom:4px}
.comparison table{font-size:13px}
.comparison :is(th,td){width:auto;padding:6px 3px}
.comparison tr>:first-child{width:74px}
}
`;

export const PAGE_STYLES: string = STYLES + FRAME + PRINT;
