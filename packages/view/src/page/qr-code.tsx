import type { VNode } from 'preact';
import { encode } from 'uqr';

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

/** Each run of dark modules is one stroke. */
function strokesOf(row: readonly boolean[], y: number): string {
  const runs = row.map(Number).join('').matchAll(/1+/g);
  return [...runs].map((run) => `M${run.index} ${y}.5h${run[0].length}`).join('');
}

/** Black on white in either colour scheme, since not every scanner reads the reverse. */
export function QrCode({ text }: { readonly text: string }): VNode {
  const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label="二维码"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={data.map(strokesOf).join('')} stroke="#000" />
    </svg>
  );
}
