// What a page is made from.
import {
  type Compared,
  destinationPhrase,
  type JourneyResult,
  type MetroNetwork,
  type Point,
} from '@ziroom/analysis';

export interface Photo {
  readonly kind: 'room' | 'floor_plan';
  readonly type: 'image/jpeg' | 'image/png';
  readonly base64: string;
}

export interface ComparedHome extends Compared {
  /** A 自如寓, whose rent is only a starting price. */
  readonly isApartment?: boolean;
}

/** A row of a comparison holds nothing of a steward, and of a roommate only the gender. */
export interface ShownHome extends ComparedHome {
  /** Such as 北京 · 海淀. */
  readonly district: string;
  readonly tags: readonly string[];
  readonly photos: readonly Photo[];
  /** One for each workplace. Empty if they could not be worked out. */
  readonly journeys: readonly JourneyResult[];
  /** Whether it is in the city of the diagram. */
  readonly isInCity: boolean;
  /** Its list rent when the renter saved or rejected it. */
  readonly whenMarked?: ListRent;
}

export type ListRent = Pick<Compared, 'rent' | 'rent_unit'>;

/** A link that was asked for and could not be read, with what was last known of its home. */
export interface UnreadHome extends ListRent {
  readonly url?: string;
  /** Its error's. */
  readonly code: string;
  readonly name?: string;
  readonly note?: string;
}

/** As anyone who is sent the page may see it. */
export interface Workplace {
  readonly label: string;
  /** What the renter called it, if anything. It may be a person's name. */
  readonly name?: string;
  readonly point?: Point;
}

export interface LocatedWorkplace extends Workplace {
  readonly point: Point;
}

export interface Provenance {
  /** In China's time, such as 2026-12-25 08:00. */
  readonly readAt: string;
  readonly isInvented: boolean;
}

export interface SharePageFacts extends Provenance {
  readonly homes: readonly ShownHome[];
  readonly workplaces: readonly Workplace[];
  /** A place that straight-line distances are measured to. */
  readonly near?: LocatedWorkplace;
  /** Whether the renter asked for their notes on the homes to be shown. */
  readonly includesNotes?: boolean;
  readonly network?: MetroNetwork;
  readonly unread: readonly UnreadHome[];
  /** In Chinese: what the reader must know of the page as a whole. */
  readonly notes: readonly string[];
}

/** A home with the number that stands for it all over the page. */
export interface NumberedHome extends ShownHome {
  readonly number: number;
}

export function nameOf(home: Compared): string {
  return home.community || home.title || '未命名房源';
}

export function workplacePhrase({ label, name }: Workplace): string {
  return destinationPhrase({ to: name ? '' : label, name });
}

export function cardIdOf({ number }: Pick<NumberedHome, 'number'>): string {
  return `home-${number}`;
}
