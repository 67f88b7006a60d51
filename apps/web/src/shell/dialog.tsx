import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';

export interface DialogProps {
  readonly title: string;
  /** Called on Escape and by the close button. The dialog is open for as long as it is rendered. */
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** A modal dialog. Put its buttons last, in a `<div class="shell-actions">`. */
export function Dialog({ title, onClose, wide = false, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) {
        opener.focus({ preventScroll: true });
      }
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? 'shell-dialog shell-dialog-wide' : 'shell-dialog'}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
    >
      <div class="shell-dialog-top">
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" onClick={onClose}>
          关闭
        </Button>
      </div>
      <div class="shell-dialog-body">{children}</div>
    </dialog>
  );
}
