// A page that has only the app's way to call its server, for a test to use.
import { call, pageUrl } from '../../web/src/api/index.ts';

Object.assign(globalThis, { call, pageUrl });
