// One style sheet for every page. The long picture is drawn by its rules for print.

const LIGHT = `--ground:#f4f3f0;--card:#fff;--ink:#1d1c1a;--quiet:#66625b;--rule:#e6e3dd;--tint:#f3f1ec;
--accent:#b94700;--on-accent:#fff;--good:#116b3c;--good-tint:#e2f4e8;--warn:#7a4b00;--warn-tint:#fdf1d8;
--work:#1d56b8;color-scheme:light;`;

const DARK = `--ground:#141413;--card:#1f1f1d;--ink:#f0eee9;--quiet:#aba69c;--rule:#363531;--tint:#2a2a27;
--accent:#ff9a55;--on-accent:#2a1200;--good:#7bdca2;--good-tint:#17331f;--warn:#f2c879;--warn-tint:#382c12;
--work:#8db4ff;color-scheme:dark;`;

const FRAME = `
:root{${LIGHT}}
@media (prefers-color-scheme:dark){:root:not([data-theme=light]){${DARK}}}
:root[data-theme=dark]{${DARK}}
*{box-sizing:border-box;min-width:0}
[hidden]{display:none!important}
body{margin:0 auto;max-width:1160px;padding:0 12px 24px;background:var(--ground);color:var(--ink);
font:15px/1.55 system-ui,"PingFang SC","Microsoft YaHei","Noto Sans CJK SC",sans-serif;
overflow-wrap:anywhere;-webkit-text-size-adjust:100%}
h1,h2,h3,p,ul,ol,dl,dd,figure{margin:0;padding:0}
ul,ol{list-style:none}
a{color:inherit}
:focus-visible{outline:2px solid var(--work);outline-offset:2px}
.top{padding:20px 4px 14px}
h1{font-size:24px;line-height:1.3}
h2{font-size:17px}
.summary{margin:4px 0 2px}
.quiet,footer,figcaption{color:var(--quiet);font-size:12.5px}
.invented{margin-bottom:14px;padding:8px 12px;border-radius:10px;background:var(--ink);color:var(--card);font-weight:600}
main{display:grid;gap:14px}
.panel{padding:14px;border-radius:16px;background:var(--card)}
.heading{display:flex;flex-wrap:wrap;gap:8px;align-items:center;justify-content:space-between;min-height:40px;margin-bottom:8px}
.warnings{padding:8px 12px;border-radius:10px;background:var(--warn-tint);color:var(--warn);font-size:13px}
.warnings li+li{margin-top:3px}
.button,button{display:inline-block;padding:8px 14px;border:1px solid var(--rule);border-radius:99px;
background:var(--card);color:var(--ink);font:inherit;font-size:14px;text-decoration:none;cursor:pointer}
.button.main,button[aria-pressed=true]{border-color:var(--accent);background:var(--accent);color:var(--on-accent);font-weight:600}
.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}
footer{padding:18px 4px 0}
footer p+p{margin-top:4px}
`;

const CARDS = `
.list-top{display:flex;flex-wrap:wrap;gap:8px;align-items:center;justify-content:space-between;margin:4px 4px 10px}
.sorts{display:flex;flex-wrap:wrap;gap:6px}
.sorts button{padding:6px 11px}
.cards{display:grid;gap:14px;grid-template-columns:repeat(auto-fill,minmax(min(330px,100%),1fr))}
.card{display:flex;flex-direction:column;overflow:hidden;border-radius:16px;background:var(--card);scroll-margin:12px}
.card.chosen,.card:target{box-shadow:0 0 0 3px var(--accent)}
.photos{display:flex;gap:2px;overflow-x:auto;scroll-snap-type:x mandatory;scrollbar-width:thin}
.photos figure{position:relative;flex:0 0 78%;scroll-snap-align:start}
.photos figure:only-child{flex-basis:100%}
.photos img{display:block;width:100%;aspect-ratio:4/3;max-height:240px;object-fit:cover}
.photos .floor_plan img{object-fit:contain;background:#fff}
.photos figcaption{position:absolute;left:8px;bottom:8px;padding:0 8px;border-radius:99px;background:#333;color:#fff}
.body{display:flex;flex:1;flex-direction:column;gap:10px;padding:14px}
.title{display:flex;gap:8px;align-items:flex-start}
.title h3{font-size:17px;line-height:1.4}
.number{display:inline-block;flex:none;width:24px;height:24px;border-radius:50%;background:var(--accent);color:var(--on-accent);
font-size:13px;font-weight:700;line-height:24px;text-align:center}
.cost strong{color:var(--accent);font-size:28px;line-height:1.1}
.cost b{color:var(--accent)}
.chips{display:flex;flex-wrap:wrap;gap:5px}
.chips li{padding:1px 8px;border-radius:6px;background:var(--tint);color:var(--quiet);font-size:12.5px}
.card:has([data-mark=rejected]) .best{display:none}
.chips .best{background:var(--good-tint);color:var(--good);font-weight:600}
.facts{display:grid;grid-template-columns:auto 1fr;gap:4px 12px;font-size:14px}
.facts dt{color:var(--quiet);white-space:nowrap}
.good{color:var(--good)}
.dear{color:var(--warn)}
.commute{padding:8px 10px;border-radius:10px;background:var(--tint);font-size:14px}
.commute p{display:flex;gap:8px;justify-content:space-between}
.commute p a{flex:none;color:var(--work);font-size:13px}
.route{display:flex;flex-wrap:wrap;gap:4px 0;align-items:center;margin-top:4px;color:var(--quiet);font-size:12.5px}
.route li:not(:last-child)::after{content:"›";margin:0 5px}
.line{position:relative;z-index:0;display:inline-block;padding:0 7px;color:#fff;font-size:12px;font-weight:600}
.line.on-pale{color:#000}
.line svg{position:absolute;z-index:-1;inset:0;width:100%;height:100%}
.mark{padding-left:10px;border-left:3px solid var(--accent);font-size:14px;white-space:pre-line}
.mark:not([data-mark=saved],[data-mark=rejected]){display:none}
.actions{display:flex;flex-wrap:wrap;gap:8px;margin-top:auto;padding-top:2px}
.notice{display:flex;flex:1 0 100%;flex-wrap:wrap;gap:8px;align-items:center;color:var(--warn);font-size:13px}
.notice:empty{display:none}
button:disabled{opacity:.5;cursor:default}
.address{display:none}
`;

const FIGURES = `
.figures{display:grid;gap:14px;grid-template-columns:repeat(auto-fit,minmax(min(330px,100%),1fr))}
.drawing{display:block;width:100%;max-width:540px;margin:0 auto 6px;font-size:10px}
.drawing text{fill:var(--quiet)}
.drawing .ground{fill:var(--tint)}
.drawing .track{fill:none;stroke-width:1.6;stroke-linecap:round;stroke-linejoin:round;opacity:.45}
.drawing .track.ridden{stroke-width:3.2;opacity:1}
.drawing .stop{fill:var(--card);stroke:var(--quiet);stroke-width:.7}
.drawing .label{paint-order:stroke;stroke:var(--tint);stroke-width:3;stroke-linejoin:round;fill:var(--ink)}
.drawing .work{fill:var(--work)}
.drawing .work-place{stroke:var(--card);stroke-width:1.5}
.drawing .thin{fill:none;stroke:var(--quiet);stroke-width:1}
.drawing .grid{stroke:var(--rule)}
.drawing .exact{fill:var(--accent)}
.pin{text-decoration:none}
.pin circle{fill:var(--accent);stroke:var(--card);stroke-width:1.5}
.drawing .pin text{fill:var(--on-accent);font-size:11px;font-weight:700}
.drawing .pin.small text{font-size:8.5px}
.pin.chosen circle{fill:var(--ink)}
.drawing .pin.chosen text{fill:var(--card)}
.legend{display:flex;flex-wrap:wrap;gap:4px;margin-bottom:6px}
.scroller{position:relative;overflow-x:auto}
table{border-collapse:separate;border-spacing:0;min-width:100%;font-size:13.5px}
th,td{min-width:96px;padding:7px 8px;border-bottom:1px solid var(--rule);text-align:left;vertical-align:top}
tbody tr:last-child>*{border-bottom:0}
tr>:first-child{position:sticky;z-index:1;left:0;width:88px;min-width:76px;padding-left:0;background:var(--card);color:var(--quiet);font-weight:400}
thead a{display:block;text-decoration:none}
thead .name{display:-webkit-box;overflow:hidden;margin-top:3px;-webkit-box-orient:vertical;-webkit-line-clamp:2}
td.best{background:var(--good-tint);color:var(--good);font-weight:600}
.ranges li{padding:9px 0;border-top:1px solid var(--rule)}
.ranges p{display:flex;flex-wrap:wrap;gap:0 12px;justify-content:space-between}
.range{display:block;width:100%;height:22px;overflow:visible;font-size:12px}
.range text{fill:var(--quiet)}
.range .whisker{stroke:var(--quiet)}
.range .box{fill:var(--accent)}
.range .median{stroke:var(--ink);stroke-width:3}
.range .affordable{fill:var(--good-tint)}
.range .budget{stroke:var(--good);stroke-width:2}
@media (min-width:760px){body{padding:0 24px 32px}h1{font-size:30px}.panel{padding:18px}}
`;

/** Nothing can be scrolled or tapped in a picture. A table of too many columns is left out. */
const PRINT = `
@media print{
*{print-color-adjust:exact}
.sorts,.actions,.button,.commute p a,.panel.of-many{display:none}
.address{display:block}
.card{break-inside:avoid}
.photos{display:grid;grid-template-columns:repeat(3,1fr);overflow:hidden}
.photos figure{display:none}
.photos figure:is(:first-child,:nth-child(2),:last-child){display:block}
.photos figure:first-child{grid-area:span 2/span 2}
.photos figure:only-child{grid-column:span 3}
.photos figure:nth-child(2):last-child{grid-row:span 2}
.photos img{height:100%}
.photos figcaption{left:4px;bottom:4px;font-size:10px}
table{width:100%;table-layout:fixed;font-size:11px}
th,td{min-width:0;padding:5px 3px}
tr>:first-child{width:62px;min-width:0}
}
`;

export const STYLES: string = FRAME + CARDS + FIGURES + PRINT;
