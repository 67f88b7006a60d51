// For this repository's tests and scripts. It is not packed.
export * from './browsers.ts';
export * from './loopback.ts';
export * from './replay.ts';
