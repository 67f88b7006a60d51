import type { ComponentChildren, JSX } from 'preact';

export interface FieldProps {
  readonly label: string;
  readonly hint?: ComponentChildren;
  readonly error?: string | undefined;
  readonly class?: string;
  /** One input, select or textarea, which the label names. */
  readonly children: ComponentChildren;
}

export function Field({ label, hint, error, children, ...rest }: FieldProps): JSX.Element {
  return (
    <div class={`shell-field ${rest.class ?? ''}`}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child. */}
      <label>
        <span class="shell-label">{label}</span>
        {children}
      </label>
      {hint && <p class="shell-hint">{hint}</p>}
      {error && (
        <p class="shell-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
