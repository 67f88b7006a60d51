import type { Messages } from '@ziroom/core';

export type InventoryNote = never;

export const INVENTORY_MESSAGES: Messages<InventoryNote> = { en: {}, zh: {} };
