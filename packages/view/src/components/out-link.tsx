import type { ComponentChildren, VNode } from 'preact';

interface OutLinkProps {
  readonly url: string | undefined;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A link to another site. Only an https address becomes one. */
export function OutLink({ url, class: className, children }: OutLinkProps): VNode | null {
  if (!url?.startsWith('https://')) {
    return null;
  }
  return (
    <a class={className} href={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
