import type { LngLat } from './geography.ts';
import type { Spot } from './towns.ts';

/** No invented room is 已预订 (reserved) until a test makes it so. */
export type Status = '可签约' | '可预签' | '可预订' | '已预订' | '待释放' | '转租';

/** An invented home. Tests may change one in place. */
export interface Room {
  id: string;
  type: '合租' | '整租' | '自如寓';
  community: string;
  spot: Spot;
  /** Metres to the station; some rooms state none. */
  walk?: number;
  rent: number;
  promoRent?: number;
  daily: boolean;
  area: number;
  floor: number;
  floors: number;
  facing: string;
  bedrooms: number;
  status: Status;
  /** The ISO date from which it is free. With none it is 随时入住. */
  availableFrom?: string;
  /** What the 特色 filter goes by. Pages add those that tell of the lease: see `tagsShown`. */
  tags: string[];
  /** Whether its pages lack the tag 有电梯 while the switch `omitsElevatorTags` is on. */
  elevatorUntagged: boolean;
  heating: string;
  style: string;
  /** A value of the lease filter, such as `长租1年` or `可短签/2-4个月`. */
  lease: string;
  /** The ISO date past which no lease can run: 最多签至. */
  leaseEndsBy?: string;
  /** The other rooms of a shared flat: 男, 女, or 空 for a vacant one. Some pages leave them out. */
  others?: ('男' | '女' | '空')[];
  /**
   * What each of `others` is listed with when vacant; with no entry, the same as this room. Its id
   * is this room's and then its index. It has a detail page, and is in no search.
   */
  otherRooms: Pick<Room, 'rent' | 'area' | 'facing'>[];
  /** In BD-09. In a straight line it is a little nearer the station than `walk`. */
  position: LngLat;
}
