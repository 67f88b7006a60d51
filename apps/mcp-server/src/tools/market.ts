import type { Market } from '@ziroom/driver';
import { marketRequestSchema, marketSchema } from '@ziroom/driver/schemas';
import { defineTool, READS, type Tool } from './tool.ts';

export const getMarket: Tool<Market> = defineTool({
  name: 'get_market',
  description:
    'Where can I afford? Monthly list rents (min, quartiles, how many within budget) by ' +
    'district, area, line or station, cheapest first, with a Chinese report. About 5 page ' +
    'loads a group: if there is a cursor, call again with it.',
  annotations: READS,
  input: marketRequestSchema,
  output: marketSchema,
  run: (request, { ziroom, signal, onProgress, unhurried }) =>
    ziroom.getMarket(request, { signal, onProgress, unhurried }),
});
