import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from './button.tsx';

const SHOWN_MS = 5000;
const SHOWN_WITH_UNDO_MS = 15_000;

export interface ToastOptions {
  readonly undo?: (() => unknown) | undefined;
}

const latest = signal<(ToastOptions & { readonly text: string }) | undefined>(undefined);

/** Says briefly what has just been done, in place of the last such message. */
export function toast(text: string, options: ToastOptions = {}): void {
  latest.value = { text, ...options };
}

function dismiss(): void {
  latest.value = undefined;
}

function undoLatest(): void {
  const undo = latest.value?.undo;
  dismiss();
  undo?.();
}

/** Ctrl+Z undoes too, since the button is many tab stops away. In a text box it keeps its use. */
function undoByKey(event: KeyboardEvent): void {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z';
  const isTyping = document.activeElement?.matches('textarea, input:not([type=checkbox])');
  if (isUndo && !isTyping && latest.value?.undo) {
    event.preventDefault();
    undoLatest();
  }
}

export function Toasts(): JSX.Element {
  const shown = latest.value;
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    document.addEventListener('keydown', undoByKey);
    return () => document.removeEventListener('keydown', undoByKey);
  }, []);
  useEffect(() => setHeld(false), [shown]);
  useEffect(() => {
    if (!shown || isHeld) {
      return;
    }
    const timer = setTimeout(dismiss, shown.undo ? SHOWN_WITH_UNDO_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown, isHeld]);
  return (
    <div
      class="shell-toasts"
      role="status"
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocusIn={() => setHeld(true)}
      onFocusOut={() => setHeld(false)}
    >
      {shown && (
        <div class="shell-toast">
          <span>{shown.text}</span>
          {shown.undo && (
            <Button kind="quiet" aria-keyshortcuts="Control+Z" onClick={undoLatest}>
              撤销
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
