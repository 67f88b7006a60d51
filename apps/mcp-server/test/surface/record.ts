// The record of what is promised: its form as text, and what counts as breaking it.

/** An argument, field, flag, export or the like. */
export interface Member {
  readonly name: string;
  readonly optional?: boolean;
  readonly type?: string;
  /** The only values that it takes. */
  readonly values?: readonly string[];
}

/** Members under headings such as `input set_sort` or `output get_results.items[]`. */
export type Surface = Map<string, Member[]>;

const PREFACE = `# What releases have promised. Written by scripts/record-release.ts: do not edit it by hand.
# A member is name[?][:type][=value|value], where ? means that it may be absent.
# "input" is what a caller gives, and may gain no required member. "output" is what a caller gets.
`;
const SAME_AS = 'same as ';
const WIDTH = 100;

function formatMember({ name, optional, type, values }: Member): string {
  return [name, optional && '?', type && `:${type}`, values && `=${values.join('|')}`]
    .filter(Boolean)
    .join('');
}

function parseMember(text: string): Member {
  const [, name = '', mark, type, values] =
    /^([^?:=]+)(\?)?(?::([^=]+))?(?:=(.+))?$/.exec(text) ?? [];
  return { name, optional: mark === '?', type, values: values?.split('|') };
}

function wrapped(heading: string, words: readonly string[]): string {
  const lines: string[] = [];
  let line = `${heading}:`;
  for (const word of words) {
    if (line.length + word.length >= WIDTH) {
      lines.push(line);
      line = '   ';
    }
    line += ` ${word}`;
  }
  return [...lines, line].join('\n');
}

/** A list of members that is repeated, such as the filters, is spelt out only the first time. */
export function formatSurface(surface: Surface): string {
  const firstHeadings = new Map<string, string>();
  const entries = [...surface].map(([heading, members]) => {
    const words = members.map(formatMember);
    const text = words.join(' ');
    const first = firstHeadings.get(text);
    if (first && first.length + SAME_AS.length < text.length) {
      return wrapped(heading, [SAME_AS + first]);
    }
    firstHeadings.set(text, first ?? heading);
    return wrapped(heading, words);
  });
  return `${PREFACE}${entries.join('\n')}\n`;
}

export function parseSurface(text: string): Surface {
  const surface: Surface = new Map();
  const entries = text.replace(/\r?\n +/g, ' ').split(/\r?\n/);
  for (const entry of entries.filter((line) => line && !line.startsWith('#'))) {
    const colon = entry.indexOf(':');
    const body = entry.slice(colon + 1).trim();
    const members = body.startsWith(SAME_AS)
      ? surface.get(body.slice(SAME_AS.length))
      : body.split(' ').filter(Boolean).map(parseMember);
    if (colon < 0 || !members) {
      throw new Error(`The record is damaged at: ${entry}`);
    }
    surface.set(entry.slice(0, colon), members);
  }
  return surface;
}

/**
 * An input may come to take more types, and an output to give fewer, but not the other way round.
 */
function keepsType(before: Member, now: Member, isInput: boolean): boolean {
  const [narrow, wide] = isInput ? [before, now] : [now, before];
  const allowed = wide.type?.replace('number', 'number|integer').split('|') ?? [];
  return (
    before.type === now.type ||
    (narrow.type ?? '').split('|').every((type) => allowed.includes(type))
  );
}

function breaksInMember(before: Member, now: Member | undefined, isInput: boolean): string[] {
  if (!now) {
    return ['is gone'];
  }
  const breaks: string[] = [];
  if (isInput && before.optional && !now.optional) {
    breaks.push('has become required');
  }
  if (!isInput && !before.optional && now.optional) {
    breaks.push('may now be absent');
  }
  if (!keepsType(before, now, isInput)) {
    breaks.push(`was ${before.type} and is now ${now.type}`);
  }
  if (isInput && !before.values && now.values) {
    breaks.push('now takes only some values');
  }
  const lost = before.values?.filter((value) => now.values && !now.values.includes(value)) ?? [];
  return [...breaks, ...lost.map((value) => `has lost the value ${value}`)];
}

/** Each way in which `today` breaks what `released` promised. An addition breaks nothing. */
export function brokenPromises(released: Surface, today: Surface): string[] {
  return [...released].flatMap(([heading, promised]) => {
    const members = today.get(heading);
    if (!members) {
      return [`${heading} is gone`];
    }
    const isInput = heading.startsWith('input ');
    const broken = promised.flatMap((before) => {
      const now = members.find(({ name }) => name === before.name);
      return breaksInMember(before, now, isInput).map((how) => `${heading}: ${before.name} ${how}`);
    });
    const demanded = members
      .filter(
        ({ name, optional }) => isInput && !optional && !promised.some((old) => old.name === name),
      )
      .map(({ name }) => `${heading}: ${name} is new and required`);
    return [...broken, ...demanded];
  });
}
