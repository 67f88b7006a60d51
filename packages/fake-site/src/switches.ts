/** Each quirk of the real site, and both sides of each thing that is not known about it. */
export interface Switches {
  /**
   * The wording and markup of cards and detail pages. 2026 also has changing tokens in its links.
   */
  year: 2023 | 2026;
  /** How a page shows what is selected. */
  evidence: 'all' | 'active' | 'chips' | 'echo';
  /** Whether the link of a selected multi option takes it off. */
  toggles: boolean;
  /** Whether a second option of a multi row joins the first, or replaces it. */
  multi: boolean;
  joiner: '|' | '%7C';
  /**
   * Changing it renumbers every filter option, rent bands included, so that an old id means another
   * option or nothing. At 0, an option's id is its position in its row.
   */
  idSeed: number;
  keywordChip: boolean;
  /** Whether filter links carry the keyword and the sort along. */
  linksKeepAll: boolean;
  /**
   * How a sorted page says so: by a class with the other direction on offer, by an arrow alone, or
   * not at all.
   */
  sortMarks: 'active' | 'arrow' | 'none';
  reverseSorts: boolean;
  /**
   * Whether the sort, and whether the rent filter, go by the promotional price or the list rent.
   */
  sortsByPromotion: boolean;
  filtersByPromotion: boolean;
  /** Whether the sort, and whether the rent filter, take a daily let at 30 days or at one. */
  sortsDailyByMonth: boolean;
  filtersDailyByMonth: boolean;
  /** Whether listings that the sort cannot tell apart come in another order at every load. */
  unsteadyTies: boolean;
  /**
   * Whether pages 1 to 3 each leave out their last listing. If not, page 1 is still one card short,
   * as every saved one is, and that card opens page 2.
   */
  hidesListings: boolean;
  /** Whether a search of under 50 pages says how many listings it has. */
  showsCount: boolean;
  /** Whether 户型, 房源面积 and 装修风格 are there under 整租 alone, and 独立卫生间 under 合租 alone. */
  rowsFollowType: boolean;
  /** Whether the condition of a row that has gone stays in force, shown by its chip alone. */
  hiddenRowsFilter: boolean;
  /** Labels of options whose links work by script alone. */
  scriptLinks: readonly string[];
  /** Field ids that the site leaves out of whatever is asked. */
  ignores: readonly string[];
  recommendations: boolean;
  adverts: boolean;
  /** Whether the default order differs from load to load. */
  unstableOrder: boolean;
  cardsAPage: number;
  altTexts: boolean;
  /** Whether 有电梯 is only a fact, and no tag, of each room with `elevatorUntagged`. */
  omitsElevatorTags: boolean;
  /** Whether a detail page's title has its status icon. */
  statusIcon: boolean;
  /**
   * Changing it gives every sprite another order of digits. The list, detail and fee sprites also
   * get other names; a promotion's two sprites, `red.png` and `grey.png`, keep theirs.
   */
  spriteSeed: number;
  sprites: 'served' | 'missing' | 'corrupt' | 'oversized' | 'endless' | 'off_site' | 'hanging';
  /**
   * Drift: a row of another name, more wrappers, and the id of a listing whose card has lost its
   * link.
   */
  unknownRow: boolean;
  extraWrappers: boolean;
  brokenCard?: string;
  /** Whether pages refer to a script that never arrives, and one that never ends. */
  hangingScript: boolean;
  busyScript: boolean;
  /** What a visitor without the right cookie gets. */
  gate: 'none' | 'self_reloading' | 'verification';
  blocksHeadless: boolean;
  latencyMs: number;
  imageDelayMs: number;
}

export const DEFAULT_SWITCHES: Readonly<Switches> = {
  year: 2026,
  evidence: 'all',
  toggles: true,
  multi: true,
  joiner: '|',
  idSeed: 0,
  keywordChip: false,
  linksKeepAll: true,
  sortMarks: 'active',
  reverseSorts: true,
  sortsByPromotion: false,
  filtersByPromotion: false,
  sortsDailyByMonth: false,
  filtersDailyByMonth: false,
  unsteadyTies: false,
  hidesListings: true,
  showsCount: true,
  rowsFollowType: true,
  hiddenRowsFilter: false,
  scriptLinks: [],
  ignores: [],
  recommendations: true,
  adverts: true,
  unstableOrder: false,
  cardsAPage: 30,
  altTexts: true,
  omitsElevatorTags: false,
  statusIcon: true,
  spriteSeed: 1,
  sprites: 'served',
  unknownRow: false,
  extraWrappers: false,
  hangingScript: false,
  busyScript: false,
  gate: 'none',
  blocksHeadless: false,
  latencyMs: 0,
  imageDelayMs: 0,
};
