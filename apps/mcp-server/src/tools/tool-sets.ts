// Apart from the tools themselves, so that reading the settings does not load them.

/** `renter` lacks the step tools. `original` is those and `get_listing_detail`. */
export const TOOL_SET_NAMES = ['all', 'renter', 'original'] as const;

export type ToolSetName = (typeof TOOL_SET_NAMES)[number];
