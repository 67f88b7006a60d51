// What the browser may ask of the local server. The server's methods are typed by this file too.
import type { ErrorCode, Item } from '@ziroom/core';
import type {
  Alerts,
  Channel,
  ChannelRequest,
  CheckReport,
  CommuteRequest,
  Commutes,
  CompareRequest,
  Comparison,
  Delivery,
  ListingDetail,
  MarkedList,
  MarkedListing,
  MarkedListRequest,
  MarkRequest,
  PageRequest,
  Progress,
  Recent,
  RecentRequest,
  Reply,
  SearchRequest,
  Shortlist,
  ShownPage,
  TimetableRequest,
  Watch,
  WatchList,
  WatchRequest,
  Ziroom,
} from '@ziroom/driver';

interface Method<Request, Value> {
  readonly request: Request;
  readonly value: Value;
}

/** A method of the library, offered as it is. */
type AsInLibrary<Call> = Call extends (request: infer Request, ...rest: never) => Reply<infer Value>
  ? Method<NonNullable<Request>, Value>
  : never;

type NoRequest = Record<string, never>;

/** Whether anything checks the watches by itself, and whom it tells. */
export interface AlertState extends Omit<Alerts, 'problems'> {
  readonly schedule: 'on' | 'off';
  /** Of the schedule, while it is on. */
  readonly timetable?: Required<TimetableRequest>;
  /** What is broken. Having no channel, or no schedule, is not among them. */
  readonly warnings: string[];
}

export interface PageToSend
  extends Pick<ShownPage, 'page_id' | 'summary' | 'urls' | 'failures' | 'warnings'> {
  /** The whole page, to be saved as a file. */
  readonly html: string;
  /** PNGs in base64. There are none if no browser could draw them, and `warnings` then says why. */
  readonly pictures: string[];
}

export interface AppFacts {
  readonly version: string;
  /** Every room is invented. */
  readonly isFakeSite: boolean;
  /** Also, nothing is kept after the program ends, and the schedule runs nothing. */
  readonly isDemo: boolean;
  /** The cities that can be searched, by their Chinese names. */
  readonly cities: string[];
  /** The city's name for each first label of the site's hosts, such as `sh`. */
  readonly cityByAlias: Record<string, string>;
}

export interface WebApi {
  getAppFacts: Method<NoRequest, AppFacts>;

  /** Gives growing room sets to `onRooms`. */
  browseRooms: AsInLibrary<Ziroom['browseRooms']>;
  estimateReading: AsInLibrary<Ziroom['estimateReading']>;
  getMetroMap: AsInLibrary<Ziroom['getMetroMap']>;
  findWorkplace: AsInLibrary<Ziroom['findWorkplace']>;
  searchListings: Method<SearchRequest, Shortlist>;
  getRecent: Method<RecentRequest, Recent>;

  getListing: Method<{ url: string; city?: string; appraise?: boolean }, ListingDetail>;
  compareListings: Method<CompareRequest, Comparison>;
  getCommute: Method<CommuteRequest, Commutes>;
  markListing: Method<MarkRequest, MarkedListing>;
  listMarkedListings: Method<MarkedListRequest, MarkedList>;
  /** A room whose own page cannot be read is shown by its entry in `cards`. */
  makePage: Method<PageRequest & { cards?: readonly Item[] }, PageToSend>;

  createWatch: Method<WatchRequest, Watch>;
  listWatches: Method<{ name?: string }, WatchList>;
  deleteWatch: Method<{ name: string }, { deleted: boolean }>;
  /** Checks now. The changes stay unread for the tools, and unsent for the channels. */
  checkWatches: Method<{ name?: string }, CheckReport>;
  /** What earlier checks found, newest first. It loads no page and marks nothing as read. */
  listWatchChanges: AsInLibrary<Ziroom['listWatchChanges']>;

  getAlerts: Method<NoRequest, AlertState>;
  /** Sends a test message, and keeps the channel only if that was accepted. */
  addChannel: Method<ChannelRequest, Channel>;
  removeChannel: Method<{ name: string }, Channel>;
  testChannels: Method<{ name?: string }, Delivery[]>;
  setSchedule: Method<{ schedule: 'on' | 'off'; every_minutes?: number }, AlertState>;
}

export type MethodName = keyof WebApi;
export type RequestOf<Name extends MethodName> = WebApi[Name]['request'];
export type ValueOf<Name extends MethodName> = WebApi[Name]['value'];

export interface CallError {
  /**
   * The library's code, or one of three more: `cancelled` by the caller's signal,
   * `app_stopped` if the program does not answer, and `app_restarted` if it refuses this tab.
   */
  readonly code: ErrorCode | 'cancelled' | 'app_stopped' | 'app_restarted';
  /** The cause and the next step, in Chinese. */
  readonly message: string;
}

export type CallResult<Value> =
  | { readonly value: Value; readonly error?: undefined }
  | { readonly value?: undefined; readonly error: CallError };

/** A reply is lines of JSON. The last is its `result`. */
export type ReplyLine =
  | { readonly kind: 'progress'; readonly message: string; readonly progress?: Progress }
  | { readonly kind: 'rooms'; readonly rooms: ValueOf<'browseRooms'> }
  | { readonly kind: 'result'; readonly result: CallResult<unknown> };
