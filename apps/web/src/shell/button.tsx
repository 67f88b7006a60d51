import type { ComponentProps, JSX } from 'preact';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'class' | 'role'> {
  /** `main` is the one thing to do next; `quiet` has no border. */
  readonly kind?: 'main' | 'plain' | 'quiet' | 'danger';
  /** Its work is under way. It ignores presses, but keeps the focus, unlike a disabled button. */
  readonly busy?: boolean;
  readonly class?: string;
}

/** A link that should look like one takes `class="shell-button"`, and perhaps `shell-button-main`. */
export function Button({
  kind = 'plain',
  busy = false,
  class: extraClass = '',
  onClick,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      {...rest}
      class={`shell-button shell-button-${kind} ${extraClass}`}
      aria-busy={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
    />
  );
}
