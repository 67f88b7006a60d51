// The frame of every page: its policy, its styles, its heading, and where its data came from.
import type { ComponentChildren, VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Provenance } from '../page-facts.ts';
import { PAGE_STYLES } from '../styles/page.ts';

/** They can make text read as something that it does not say. */
const UNSEEN_CHARACTERS = /[^\P{Cc}\n]|\p{Bidi_Control}/gu;

function hashSource(code: string): string {
  // biome-ignore lint/style/noRestrictedGlobals: an import would break the web app's bundle, which never makes a document.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
}

/** Nothing may be loaded or run but our own style and script, and pictures in the file itself. */
function policyFor(script: string | undefined): string {
  return [
    "default-src 'none'",
    'img-src data:',
    `style-src ${hashSource(PAGE_STYLES)}`,
    ...(script ? [`script-src ${hashSource(script)}`] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

interface DocumentProps {
  readonly title: string;
  /** Code of our own. It must hold no text from a user or from the site. */
  readonly script?: string;
  readonly children: ComponentChildren;
}

export function Document({ title, script, children }: DocumentProps): VNode {
  return (
    <html lang="zh-CN">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policyFor(script)} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta name="referrer" content="no-referrer" />
        <meta name="format-detection" content="telephone=no" />
        <link rel="icon" href="data:," />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: PAGE_STYLES }} />
      </head>
      <body>
        {children}
        {script && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>
  );
}

/** A `Document` as the text of a file. */
export function renderDocument(document: VNode): string {
  return `<!DOCTYPE html>\n${renderToString(document).replace(UNSEEN_CHARACTERS, '')}\n`;
}

interface PageHeaderProps {
  readonly title: string;
  readonly summary?: string;
  readonly from: Provenance;
}

export function PageHeader({ title, summary, from }: PageHeaderProps): VNode {
  return (
    <header class="top">
      {from.isInvented && <p class="invented">以下数据为虚构，仅供演示，并非真实房源。</p>}
      <h1>{title}</h1>
      {summary && <p class="summary">{summary}</p>}
      <p class="quiet">数据读取于 {from.readAt}（北京时间）</p>
    </header>
  );
}

export function PageFooter({
  sentences,
}: {
  readonly sentences: readonly (string | false)[];
}): VNode {
  return (
    <footer>
      {sentences.map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}
      <p>价格和状态随时会变，请以自如页面为准。本页由 ziroom-mcp 整理，与自如无关。</p>
    </footer>
  );
}
