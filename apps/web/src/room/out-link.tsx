import type { ComponentChildren, JSX } from 'preact';

const ALLOWED_HOST = /(^|\.)ziroom\.com$|^uri\.amap\.com$/;

export interface OutLinkProps {
  readonly href: string | undefined;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A link to Ziroom or Amap, in a new tab and with no referrer. Any other address gives nothing. */
export function OutLink({ href = '', children, ...rest }: OutLinkProps): JSX.Element | null {
  const url = URL.parse(href);
  if (!url || !/^https?:$/.test(url.protocol) || !ALLOWED_HOST.test(url.hostname)) {
    return null;
  }
  return (
    <a href={url.href} class={rest.class} target="_blank" rel="noopener noreferrer">
      {children}
      <span aria-hidden="true">&nbsp;↗</span>
    </a>
  );
}
