// The rules for the diagrams and the market's ranges. The web app's diagrams use them too.

const DRAWINGS = `
.figures{display:grid;gap:14px;grid-template-columns:repeat(auto-fit,minmax(min(330px,100%),1fr));scroll-margin:12px}
.drawing{display:block;font-size:12px}
.drawing.on-page{width:100%;max-width:500px;margin:0 auto 6px}
.drawing text{fill:var(--quiet)}
.drawing .ground{fill:var(--tint)}
.drawing :is(.track,.stops,.stop-rims){fill:none;stroke-linecap:round;stroke-linejoin:round;vector-effect:non-scaling-stroke}
.drawing .track{stroke-width:3}
.drawing .track.faint{stroke-width:1.6;opacity:.45}
.drawing .stop-rims{stroke:var(--quiet);stroke-width:6}
.drawing .stops{stroke:var(--card);stroke-width:4}
.drawing .label{paint-order:stroke;stroke:var(--tint);stroke-width:3.5;stroke-linejoin:round;fill:var(--ink)}
.drawing .work .label{fill:var(--work);font-weight:700}
.drawing .work-place{fill:var(--work);stroke:var(--card);stroke-width:2}
.drawing .thin{fill:none;stroke:var(--quiet);stroke-width:1}
.drawing .grid{fill:none;stroke:var(--rule)}
.drawing .exact{fill:var(--accent)}
.drawing .pin{text-decoration:none}
.drawing .pin .reach{fill:transparent}
.drawing .pin .head{fill:var(--accent);stroke:var(--card);stroke-width:1.5}
.drawing .pin text{fill:var(--on-accent);font-weight:700}
.drawing .pin.chosen .head{fill:var(--ink)}
.drawing .pin.chosen text{fill:var(--card)}
.legend{display:flex;flex-wrap:wrap;gap:4px;margin-bottom:6px}
`;

const RANGES = `
.market-terms{display:grid;grid-template-columns:auto 1fr;gap:4px 16px}
.market-terms div{display:contents}
.market-terms dt{color:var(--quiet);white-space:nowrap}
.ranges li{padding:9px 0;border-top:1px solid var(--rule)}
.ranges p{display:flex;flex-wrap:wrap;gap:0 12px;justify-content:space-between}
.range{display:block;width:100%;height:22px;overflow:visible;font-size:12px}
.range text{fill:var(--quiet)}
.range .whisker{stroke:var(--quiet)}
.range .lowest{fill:var(--quiet)}
.range .box{fill:var(--accent)}
.range .median{stroke:var(--ink);stroke-width:3}
.range .affordable{fill:var(--good-tint)}
.range .budget{stroke:var(--good);stroke-width:2}
`;

export const DIAGRAM_STYLES: string = DRAWINGS + RANGES;
