// The colours, the spacing, and the plain elements.

const LIGHT = `--ground:#f7f6f3;--card:#fff;--ink:#1d1c1a;--quiet:#66625b;--rule:#e8e5df;--edge:#8c877e;--tint:#f3f1ec;
--accent:#b94700;--on-accent:#fff;--accent-tint:#fff1e7;--good:#116b3c;--good-tint:#e6f5eb;--warn:#7a4b00;--warn-tint:#fdf4e0;
--bad:#b3261e;--bad-tint:#fdeceb;--work:#1d56b8;--work-tint:#eaf1fd;
--shadow:0 1px 2px #1d1c1a0d,0 2px 8px #1d1c1a0a;--shadow-raised:0 2px 6px #1d1c1a14,0 12px 32px #1d1c1a1f;color-scheme:light;`;

const DARK = `--ground:#141413;--card:#1f1f1d;--ink:#f0eee9;--quiet:#aba69c;--rule:#363531;--edge:#7d7970;--tint:#2a2a27;
--accent:#ff9a55;--on-accent:#2a1200;--accent-tint:#3a2414;--good:#7bdca2;--good-tint:#17331f;--warn:#f2c879;--warn-tint:#332a15;
--bad:#ffa39c;--bad-tint:#3d1b18;--work:#8db4ff;--work-tint:#1a2740;
--shadow:0 1px 2px #0006;--shadow-raised:0 2px 6px #0006,0 12px 32px #0009;color-scheme:dark;`;

const SIZES = `--space-1:4px;--space-2:8px;--space-3:12px;--space-4:16px;--space-5:24px;--space-6:32px;--space-7:48px;
--radius-small:6px;--radius:10px;--radius-large:16px;--tap:44px;
--font:system-ui,"PingFang SC","Microsoft YaHei","Noto Sans CJK SC",sans-serif;`;

export const BASE_STYLES: string = `
:root{${SIZES}${LIGHT}}
@media (prefers-color-scheme:dark){:root:not([data-theme=light]){${DARK}}}
:root[data-theme=dark]{${DARK}}
*{box-sizing:border-box;min-width:0}
[hidden]{display:none!important}
body{margin:0;background:var(--ground);color:var(--ink);font:15px/1.55 var(--font);overflow-wrap:anywhere;-webkit-text-size-adjust:100%}
h1,h2,h3,p,ul,ol,dl,dd,figure{margin:0;padding:0}
ul,ol{list-style:none}
a{color:inherit}
:focus-visible{outline:2px solid var(--work);outline-offset:2px}
h1{font-size:24px;line-height:1.3}
h2{font-size:18px}
.quiet,figcaption{color:var(--quiet);font-size:13px}
.good{color:var(--good)}
.dear{color:var(--warn)}
.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}
.panel{padding:var(--space-4);border:1px solid var(--rule);border-radius:var(--radius-large);background:var(--card);box-shadow:var(--shadow)}
.heading{display:flex;flex-wrap:wrap;gap:var(--space-1) var(--space-2);align-items:center;justify-content:space-between;min-height:40px;margin-bottom:var(--space-2)}
.warnings{padding:var(--space-2) var(--space-3);border-radius:var(--radius);background:var(--warn-tint);color:var(--warn);font-size:13px}
.warnings li+li{margin-top:3px}
.number{display:inline-block;flex:none;width:24px;height:24px;border-radius:50%;background:var(--accent);color:var(--on-accent);
font-size:13px;font-weight:700;line-height:24px;text-align:center}
`;
