import { type ComponentChildren, Fragment, type JSX } from 'preact';

export type FactRow = readonly [label: string, fact: ComponentChildren];

/** Labelled facts. One that is missing has no row. */
export function Facts({ rows }: { readonly rows: readonly FactRow[] }): JSX.Element | null {
  const known = rows.filter(([, fact]) => fact);
  if (known.length === 0) {
    return null;
  }
  return (
    <dl class="shell-facts">
      {known.map(([label, fact]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{fact}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
