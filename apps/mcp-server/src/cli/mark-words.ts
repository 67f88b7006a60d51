import { choiceMeant, choiceSpelt } from '@ziroom/core';

const MARKS = ['saved', 'rejected', 'none'];

export function isMarkWord(word: string): boolean {
  return (choiceSpelt(word, MARKS) ?? choiceMeant(word, MARKS)) !== undefined;
}

/**
 * The mark in `LINK　排除`, which a full-width space or comma leaves in the link's word. Unread, it
 * would give way to the default, and save a listing that was to be rejected.
 */
export function markAfterLink(typed: string): string | undefined {
  const [, word] = /^\S+[\s,，]+([^\s,，]+)\s*$/.exec(typed) ?? [];
  return word && isMarkWord(word) ? word : undefined;
}
