import {
  type CompleteRequest,
  type CompleteResult,
  ErrorCode,
  type GetPromptRequest,
  type GetPromptResult,
  McpError,
  type Prompt,
} from '@modelcontextprotocol/sdk/types.js';
import { labelKey } from '@ziroom/core';
import { CITIES } from '@ziroom/list-parser';

export const FIND_A_HOME: Prompt = {
  name: 'find_a_home',
  title: '找房：从需求到对比',
  description: 'Take a renter from their wishes to a few picks, compared.',
  arguments: [
    { name: 'wishes', description: 'In any words: budget, shared or whole, where, what matters' },
    { name: 'city', description: 'Such as 北京' },
    { name: 'workplace', description: 'A metro station, a map link, or coordinates' },
  ],
};

const STEPS = `Help me find a home on Ziroom. Answer in the language that I write in.

1. If I refer to an earlier search, call get_recent and go on from there. If you do not know my city, my budget, or whether I want a shared room (合租) or a whole flat (整租), ask me once, for all that is missing. Ask too where I work, when I move and for how long.
2. Call search_listings with picks true, and my own words for places and amounts. What the site can filter goes in filters, the rest in rules, and what I care about most in rank_by.
   - A budget for all that I pay a month is rules.max_monthly_total: filters.rent excludes the service fee.
   - If I do not know where I can afford, call get_market first. The best value is rank_by value.
   - If I am deciding whether to leave my present home, call appraise_home first. Ask whether my rent includes a service fee.
   - When I move is move_in_by, and for how long is lease_months. Rooms for friends are min_vacant_rooms.
   - Things that I must all have go in required_tags: several features mean any of them.
   - Each workplace goes in commute, as its nearest metro station, its coordinates or a map link, with mode if I cycle or walk. Then name no place unless I did.
3. If unapplied is not empty or emptied_by is set, tell me which condition it is and what the options are. If there are relaxations, offer me each one's summary, and send its arguments only if I choose it. Loosen nothing without asking me. If there is a cursor, call again with it.
4. Lead with the picks. For each give its why, its monthly_total, its drawbacks and its link. Pass on the warnings, and say whether these are the best of all or only of those read.
5. To help me choose, call compare_listings on the picks that I like, with any link that I gave you, the same commute, and appraise. Tell me what differs and what is due at signing, and recommend one or two. Offer a page with photos to look at and share, by show_listings.
6. When I like one or turn one down, call mark_listing with my reason as the note.
7. Offer to watch the search for new and cheaper rooms, with create_watch, and to have them sent to my phone, with set_alerts.`;

export function promptFor({
  name,
  arguments: given = {},
}: GetPromptRequest['params']): GetPromptResult {
  if (name !== FIND_A_HOME.name) {
    throw new McpError(ErrorCode.InvalidParams, `The only prompt is ${FIND_A_HOME.name}.`);
  }
  const answers = (FIND_A_HOME.arguments ?? []).flatMap(({ name: topic }) =>
    given[topic]?.trim() ? [`My ${topic}: ${JSON.stringify(given[topic])}`] : [],
  );
  return {
    messages: [{ role: 'user', content: { type: 'text', text: [STEPS, ...answers].join('\n\n') } }],
  };
}

/** Offers the cities that begin as typed, in Chinese or pinyin. */
export function completionFor({ argument }: CompleteRequest['params']): CompleteResult {
  const cities = CITIES.filter(({ name, aliases }) =>
    [name, ...aliases].some((word) => word.startsWith(labelKey(argument.value))),
  );
  return { completion: { values: argument.name === 'city' ? cities.map(({ name }) => name) : [] } };
}
