import type { VNode } from 'preact';

export interface PhotoSource {
  readonly src: string;
  /** The default is `room`. */
  readonly kind?: 'room' | 'floor_plan';
}

interface PhotosProps {
  readonly photos: readonly PhotoSource[];
  /** Names the strip for a screen reader. */
  readonly label: string;
}

function Figure({ src, kind = 'room', number }: PhotoSource & { readonly number: number }): VNode {
  const isPlan = kind === 'floor_plan';
  // A photo in the file itself costs no request, and a picture of the page needs it at once.
  const loading = src.startsWith('data:') ? undefined : 'lazy';
  return (
    <figure class={kind}>
      <img loading={loading} src={src} alt={isPlan ? '户型图' : `照片 ${number}`} />
      {isPlan && <figcaption aria-hidden="true">户型图</figcaption>}
    </figure>
  );
}

/** One photo, or a strip of them that scrolls sideways. */
export function Photos({ photos, label }: PhotosProps): VNode | null {
  if (photos.length === 0) {
    return null;
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for the controls of a form.
    <div
      class="photos"
      tabIndex={photos.length > 1 ? 0 : undefined}
      role="group"
      aria-label={label}
    >
      {photos.map((photo, index) => (
        <Figure key={index} {...photo} number={index + 1} />
      ))}
    </div>
  );
}
