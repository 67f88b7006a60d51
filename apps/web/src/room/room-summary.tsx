import { type BrowsedRoom, type Compared, traitPhrases } from '@ziroom/analysis';
import { dueAtSigningPhrase } from '@ziroom/detail-parser';
import { Cost, Drawbacks } from '@ziroom/view';
import type { JSX } from 'preact';
import { ChooseBox } from '../compare/choose-box.tsx';
import { RentHistory } from '../saved/rent-history.tsx';
import { type MarkableRoom, markEntryOf } from '../state/marks.ts';
import { MarkButtons } from './mark-buttons.tsx';
import { NoteEditor } from './note-editor.tsx';
import { OutLink } from './out-link.tsx';

function CashAtSigning({ home }: { readonly home: Compared }): JSX.Element | null {
  const payment = home.payments.find(({ plan }) => plan === home.plan);
  if (payment?.due_at_signing === undefined) {
    return null;
  }
  return (
    <p class="room-signing">
      签约时应付 <strong>{dueAtSigningPhrase(payment)}</strong>
      {payment.due_at_signing && payment.deposit ? `，含押金 ${payment.deposit} 元` : ''}
    </p>
  );
}

interface RoomSummaryProps {
  readonly room: MarkableRoom & { readonly name: string };
  /** From the room's own page. */
  readonly home: Compared | undefined;
  /** From the search. It stands in until the room's own page is read. */
  readonly card: BrowsedRoom | undefined;
}

/** What it costs, what to beware of, and what the renter can do with it. */
export function RoomSummary({ room, home, card }: RoomSummaryProps): JSX.Element {
  const known = home ?? card;
  const history = markEntryOf(room)?.rent_history;
  return (
    <section class="shell-panel room-summary" aria-label="价格和操作">
      {known && <Cost room={known} />}
      {home && <CashAtSigning home={home} />}
      {known && (
        <Drawbacks
          drawbacks={known.drawbacks}
          warnings={home && [...traitPhrases(home), ...home.warnings]}
        />
      )}
      {history && <RentHistory steps={history} />}
      <div class="shell-buttons">
        <MarkButtons room={room} />
        <ChooseBox room={room} />
      </div>
      <OutLink href={room.url} class="shell-button shell-button-main shell-wide">
        在自如查看、约看房
      </OutLink>
      <NoteEditor room={room} />
    </section>
  );
}
