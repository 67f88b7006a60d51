import type { Tool } from './tool.ts';

export const MARK_TOOLS: readonly Tool[] = [];
