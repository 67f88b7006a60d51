import type { Tool } from './tool.ts';

export const COMMUTE_TOOLS: readonly Tool[] = [];
