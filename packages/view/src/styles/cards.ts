// A room's card, and its parts.

export const CARD_STYLES: string = `
.cards{display:grid;gap:var(--space-4);grid-template-columns:repeat(auto-fill,minmax(min(290px,100%),1fr))}
.card{position:relative;isolation:isolate;display:flex;flex-direction:column;overflow:hidden;border:1px solid var(--rule);
border-radius:var(--radius-large);background:var(--card);box-shadow:var(--shadow);scroll-margin:var(--space-3)}
.card:has(.card-link):hover{box-shadow:var(--shadow-raised)}
.card.chosen,.card.chosen:hover,.card:target{border-color:var(--accent);box-shadow:0 0 0 2px var(--accent)}
.card:has(.card-link:focus-visible){outline:2px solid var(--work);outline-offset:2px}
.card-link{text-decoration:none;outline:none}
.card-link::after{content:"";position:absolute;z-index:1;inset:0}
@media (prefers-reduced-motion:no-preference){.card{transition:box-shadow .15s}}
.photos{display:flex;gap:2px;overflow-x:auto;background:var(--tint);scroll-snap-type:x mandatory;scrollbar-width:thin;outline-offset:-2px}
.photos figure{position:relative;flex:0 0 86%;scroll-snap-align:start}
.photos figure:only-child{flex-basis:100%}
.photos img{display:block;width:100%;aspect-ratio:3/2;max-height:320px;object-fit:cover}
.photos .floor_plan img{object-fit:contain;background:#fff}
.photos figcaption{position:absolute;left:8px;bottom:8px;padding:0 8px;border-radius:99px;background:#333;color:#fff}
.card-body{display:flex;flex:1;flex-direction:column;gap:10px;padding:14px var(--space-4) var(--space-4)}
.card-title{display:flex;gap:var(--space-2);align-items:flex-start}
.card-title h3{font-size:16.5px;font-weight:600;line-height:24px}
.price{display:flex;flex-wrap:wrap;gap:0 10px;align-items:baseline}
.cost{color:var(--quiet);font-size:13px}
.cost strong{color:var(--accent);font-size:26px;line-height:1.15;letter-spacing:-.02em}
.cost b{color:var(--accent);font-size:14px;font-weight:600}
.why{padding:var(--space-2) var(--space-3);border-radius:var(--radius);background:var(--accent-tint);font-size:13.5px}
.brief{display:grid;gap:2px;color:var(--quiet);font-size:14px}
.brief:empty{display:none}
.brief li:first-child,.brief .brief-commute{color:var(--ink)}
.brief b{color:var(--work);font-weight:600}
.chips{display:flex;flex-wrap:wrap;gap:6px}
.chips li{padding:1px 8px;border-radius:var(--radius-small);background:var(--tint);color:var(--quiet);font-size:12.5px}
.chips .best{background:var(--good-tint);color:var(--good);font-weight:600}
.card:has([data-mark=rejected]) .best{display:none}
.card:has([data-mark=rejected]) .photos{filter:grayscale(1);opacity:.6}
.facts{display:grid;grid-template-columns:auto 1fr;gap:var(--space-1) var(--space-3);font-size:14px}
.facts dt{color:var(--quiet);white-space:nowrap}
.commute{padding:var(--space-2) var(--space-3);border-radius:var(--radius);background:var(--tint);font-size:14px}
.commute p{display:flex;gap:var(--space-2);justify-content:space-between}
.commute p a{flex:none;align-self:flex-start;margin:-12px;padding:12px;color:var(--work);font-size:13px}
.commute .route{display:flex;flex-wrap:wrap;gap:4px 0;align-items:center;margin-top:4px;color:var(--quiet);font-size:13px}
.route li:not(:last-child)::after{content:"›";margin:0 5px}
.line{position:relative;z-index:0;display:inline-block;padding:0 7px;color:#fff;font-size:12px;font-weight:600}
.line.on-pale{color:#000}
.line svg{position:absolute;z-index:-1;inset:0;width:100%;height:100%}
.mark{padding-left:10px;border-left:3px solid var(--accent);font-size:14px;white-space:pre-line}
.mark[data-mark=none]{display:none}
.actions{display:flex;flex-wrap:wrap;gap:var(--space-2);align-items:center;margin-top:auto;padding-top:2px}
.actions>*{position:relative;z-index:2}
`;
