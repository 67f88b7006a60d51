// The fake site is large, so this file is loaded only when its metro is used.
export { fakeMetroFile } from '@ziroom/fake-site';
