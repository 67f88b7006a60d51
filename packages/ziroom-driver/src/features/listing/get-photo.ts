import { createFailure } from '@ziroom/core';
import { isZiroomUrl, toHttps } from '@ziroom/list-parser';
import { err, ok } from 'neverthrow';
import { type PhotoFile, type PhotoRequest, photoRequestSchema } from '../../api/browse.ts';
import type { CallOptions, Reply } from '../../api/calls.ts';
import { getPhotoOnce } from '../../inventory/photos.ts';
import type { Runtime } from '../../runtime/runtime.ts';

const MOST_BYTES = 600_000;

export function getPhoto(
  runtime: Runtime,
  input: PhotoRequest,
  { signal: cancel }: CallOptions = {},
): Reply<PhotoFile> {
  const { inventory } = runtime;
  const call = { schema: photoRequestSchema, input, signals: [cancel] };
  return runtime.run(call, async ({ url, width }, signal) => {
    if (!isZiroomUrl(toHttps(url))) {
      return err(createFailure('invalid_argument', { code: 'photo_not_on_site' }));
    }
    const photo = await inventory.visit({ ...inventory.live(), signal }, (visit) =>
      getPhotoOnce(visit, url, { width, maxBytes: MOST_BYTES }),
    );
    return photo.andThen((found) =>
      found
        ? ok({ type: found.type, bytes: Buffer.from(found.base64, 'base64') })
        : err(createFailure('site_unavailable', { code: 'photo_not_given' } as const)),
    );
  });
}
