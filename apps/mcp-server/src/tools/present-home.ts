import type { HomeAppraisal } from '@ziroom/driver';
import { homeAppraisalSchema, homeRequestSchema } from '@ziroom/driver/schemas';
import { defineTool, READS, type Tool } from './tool.ts';

export const appraiseHome: Tool<HomeAppraisal> = defineTool({
  name: 'appraise_home',
  description:
    "Stay or move? The fair rent of the user's present home, and what the same money rents nearby. State no penalty or fee that the reply does not.",
  annotations: READS,
  input: homeRequestSchema,
  output: homeAppraisalSchema,
  run: (request, { ziroom, signal, onProgress, unhurried }) =>
    ziroom.appraiseHome(request, { signal, onProgress, unhurried }),
});
