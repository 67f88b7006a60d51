import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../shell/index.ts';
import type { ChosenRoom } from '../state/chosen.ts';
import { SendDialog } from './send-dialog.tsx';

export function SendButton({ rooms }: { readonly rooms: readonly ChosenRoom[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>发给别人</Button>
      {isOpen && <SendDialog rooms={rooms} onClose={() => setOpen(false)} />}
    </>
  );
}
