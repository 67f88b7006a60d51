import type { Recent } from '@ziroom/driver';
import { recentRequestSchema, recentSchema } from '@ziroom/driver/schemas';
import { DISCARDS, defineTool, type Tool } from './tool.ts';

export const getRecent: Tool<Recent> = defineTool({
  name: 'get_recent',
  description:
    'Where we left off: the last searches as arguments to send again, saved rooms, watches and unread changes. Loads no page.',
  // Only `clear_history` discards, but a hint holds for every call.
  annotations: DISCARDS,
  input: recentRequestSchema,
  output: recentSchema,
  run: (request, { ziroom, signal }) => ziroom.getRecent(request, { signal }),
});
