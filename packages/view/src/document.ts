// The frame of every page: its policy, its styles, its heading, and where its data came from.
import { createHash } from 'node:crypto';
import { type Content, html, Markup } from './markup.ts';
import type { Provenance } from './page-facts.ts';
import { STYLES } from './styles.ts';

function hashSource(code: string): string {
  return `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
}

/** Nothing may be loaded or run but our own style and script, and pictures in the file itself. */
function policyFor(script: string): string {
  return [
    "default-src 'none'",
    'img-src data:',
    `style-src ${hashSource(STYLES)}`,
    ...(script ? [`script-src ${hashSource(script)}`] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

export function toDocument(title: string, body: Content, script = ''): string {
  return html`<!DOCTYPE html>
<html lang="zh-CN">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policyFor(script))}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
<meta name="format-detection" content="telephone=no">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(STYLES)}</style>
</head>
<body>
${body}
${script && html`<script>${new Markup(script)}</script>`}
</body>
</html>
`.source;
}

export function pageHeader(title: string, summary: string, from: Provenance): Markup {
  return html`<header class="top">
${from.isInvented && html`<p class="invented">以下数据为虚构，仅供演示，并非真实房源。</p>`}
<h1>${title}</h1>
${summary && html`<p class="summary">${summary}</p>`}
<p class="quiet">数据读取于 ${from.readAt}（北京时间）</p>
</header>`;
}

export function warningList(warnings: readonly Content[]): Content {
  const items = warnings.map((warning) => html`<li>${warning}</li>`);
  return items.length > 0 && html`<ul class="warnings">${items}</ul>`;
}

export function pageFooter(sentences: readonly (string | false)[]): Markup {
  const all = [
    ...sentences,
    '价格和状态随时会变，请以自如页面为准。本页由 ziroom-mcp 整理，与自如无关。',
  ];
  return html`<footer>${all.map((sentence) => sentence && html`<p>${sentence}</p>`)}</footer>`;
}
