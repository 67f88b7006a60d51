import type { RoomSet } from '@ziroom/driver';
import { Warnings } from '@ziroom/view';
import type { JSX } from 'preact';

/** The weightiest warning comes first, and always shows. All show if they explain missing rooms. */
export function ReadingNotes({ set }: { readonly set: RoomSet }): JSX.Element | null {
  const [first, ...others] = set.warnings;
  const explainsGap = set.state === 'done' && (!set.complete || set.rooms.length === 0);
  if (explainsGap || first === undefined) {
    return <Warnings items={set.warnings} />;
  }
  if (others.length === 0) {
    return (
      <div class="search-notes">
        <Warnings items={set.warnings} />
      </div>
    );
  }
  return (
    <details class="search-notes">
      <summary>
        <span>{first}</span>
        <b>另有 {others.length} 条说明</b>
      </summary>
      <Warnings items={others} />
    </details>
  );
}
