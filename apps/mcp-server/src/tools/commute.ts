import type { Commutes } from '@ziroom/driver';
import { commuteRequestSchema, commutesSchema } from '@ziroom/driver/schemas';
import { defineTool, READS, type Tool } from './tool.ts';

export const getCommute: Tool<Commutes> = defineTool({
  name: 'get_commute',
  description:
    'Estimate door-to-door times and routes by metro, bicycle or on foot (no buses) to up to 3 places, or list the stations in reach of them all. Pass on note, which credits the data.',
  annotations: READS,
  input: commuteRequestSchema,
  output: commutesSchema,
  run: (request, { ziroom, signal, onProgress, unhurried }) =>
    ziroom.getCommute(request, { signal, onProgress, unhurried }),
});

export const COMMUTE_TOOLS: readonly Tool[] = [getCommute];
