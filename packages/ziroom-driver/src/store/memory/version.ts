/**
 * A hash of the code that decides what is remembered: the parsers, and the shape of their facts. It
 * is in the memory file's name, so that a misreading does not outlive its fix. A test gives the new
 * value whenever that code changes.
 */
export const READERS_VERSION = '54eccb1a';
