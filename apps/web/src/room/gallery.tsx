import type { Listing } from '@ziroom/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { photoUrl } from '../api/index.ts';
import { Button } from '../shell/index.ts';
import { OutLink } from './out-link.tsx';

interface PhotoProps {
  readonly url: string;
  readonly alt: string;
  readonly size: 'card' | 'large';
}

function Photo({ url, alt, size }: PhotoProps): JSX.Element {
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed) {
    return <span class="room-no-photo">{alt ? '这张图没能取到，可以到自如网站上看' : '无图'}</span>;
  }
  return <img src={photoUrl(url, size)} alt={alt} loading="lazy" onError={() => setFailed(true)} />;
}

export function Gallery(listing: Pick<Listing, 'photos' | 'floor_plan' | 'vr_url'>): JSX.Element {
  const { floor_plan, vr_url } = listing;
  const ofRooms = (listing.photos ?? []).filter((url) => url !== floor_plan);
  const photos = floor_plan ? [...ofRooms, floor_plan] : ofRooms;
  const [index, setIndex] = useState(0);
  const shown = photos[index] ?? photos[0];
  const nameOf = (url: string): string =>
    url === floor_plan ? '户型图' : `照片 ${photos.indexOf(url) + 1}`;
  const step = (by: number): void => setIndex((index + by + photos.length) % photos.length);

  return (
    <section class="room-gallery" aria-label="照片和户型图">
      <div class={shown === floor_plan ? 'room-stage room-stage-plan' : 'room-stage'}>
        {shown ? (
          <Photo key={shown} url={shown} alt={nameOf(shown)} size="large" />
        ) : (
          <span class="room-no-photo">这套房没有照片</span>
        )}
        {photos.length > 1 && (
          <>
            <Button class="room-previous" aria-label="上一张" onClick={() => step(-1)}>
              ‹
            </Button>
            <Button class="room-next" aria-label="下一张" onClick={() => step(1)}>
              ›
            </Button>
            <span class="room-count" aria-live="polite">
              {index + 1} / {photos.length}
            </span>
          </>
        )}
        <OutLink href={vr_url} class="shell-button room-vr">
          VR 看房
        </OutLink>
      </div>
      {photos.length > 1 && (
        <div class="room-thumbnails">
          {photos.map((url, at) => (
            <button
              key={url}
              type="button"
              aria-label={nameOf(url)}
              aria-pressed={url === shown}
              onClick={() => setIndex(at)}
            >
              <Photo url={url} alt="" size="card" />
              {url === floor_plan && <span class="room-thumbnail-name">户型图</span>}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
