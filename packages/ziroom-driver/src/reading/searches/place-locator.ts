// Finds the line of a bare station, or the districts of a bare business area, in few loads.
import { type Item, labelKey, type Place } from '@ziroom/core';
import { cityUrl, type KnownOption, withKeyword } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { Failure } from '../../support/failures.ts';
import type { ListTab } from '../list-tab.ts';
import { matchingChildren, matchingParents, namesChildExactly } from './place-matches.ts';
import { childrenOf, type PlaceField, rememberedRow } from './place-options.ts';

/** For all the names of one request. At 2 s a load, it leaves half of a call for the results. */
const MOST_LOADS = 12;
/** So few parents are all opened, which also finds a business area that lies in two districts. */
const FEW_PARENTS = 8;
const PLACE_SUFFIX = /(地铁站|站|商圈)$/;

export type Location =
  /** `unopenedDistricts` may hold more of a business area. */
  | { readonly kind: 'found'; readonly place: Place; readonly unopenedDistricts: number }
  | { readonly kind: 'not_found' };

export function otherPlaceField(fieldId: PlaceField): PlaceField {
  return fieldId === 'area' ? 'metro' : 'area';
}

/** Whether a name such as 西二旗站 under `area` ends like a place of the other field. */
function endsLikeOtherField(fieldId: PlaceField, name: string): boolean {
  return labelKey(name).endsWith(fieldId === 'area' ? '站' : '商圈');
}

function keywordFor(name: string): string {
  return labelKey(name).replace(PLACE_SUFFIX, '') || name;
}

export class PlaceLocator {
  private loads = 0;
  /** As `field/parent`. A page that teaches nothing is not opened twice. */
  private readonly opened = new Set<string>();
  private readonly cardsByKeyword = new Map<string, readonly Item[]>();

  constructor(
    private readonly tab: ListTab,
    private readonly signal: AbortSignal,
  ) {}

  /** Looks in the field that the name was given under, and then in the other. */
  async locate(fieldId: PlaceField, name: string): Promise<Result<Location, Failure>> {
    const own = await this.locateIn(fieldId, name);
    if (own.isErr()) {
      return own;
    }
    const values = own.value.kind === 'found' ? own.value.place.values : [];
    const isExact = values.some((value) => namesChildExactly(value, name));
    if (isExact || (values.length > 0 && !endsLikeOtherField(fieldId, name))) {
      return own;
    }
    const other = await this.locateIn(otherPlaceField(fieldId), name);
    if (other.isErr() || other.value.kind === 'found') {
      return other;
    }
    return this.openUntilFound(fieldId, name, this.unopened(fieldId));
  }

  async locateIn(fieldId: PlaceField, name: string): Promise<Result<Location, Failure>> {
    const unopened = this.unopened(fieldId);
    const areFew = unopened.length <= FEW_PARENTS;
    if (fieldId === 'area' && areFew && this.parentsNamed(fieldId, name).length === 0) {
      const all = await this.openAll(fieldId, unopened);
      return all.map(() => this.remembered(fieldId, name));
    }
    if (this.remembered(fieldId, name).kind === 'found' || unopened.length <= 1) {
      return this.openUntilFound(fieldId, name, unopened);
    }
    const likely = await this.likelyParents(fieldId, name);
    if (likely.isErr()) {
      return err(likely.error);
    }
    return this.openUntilFound(fieldId, name, [...likely.value, ...(areFew ? unopened : [])]);
  }

  private parents(fieldId: PlaceField): KnownOption[] {
    return rememberedRow(this.tab, fieldId)?.options ?? [];
  }

  private parentsNamed(fieldId: PlaceField, name: string): readonly string[] {
    return matchingParents(fieldId, this.parents(fieldId), name);
  }

  private unopened(fieldId: PlaceField): string[] {
    return this.parents(fieldId)
      .filter(({ children }) => !children)
      .map(({ label }) => label);
  }

  private remembered(fieldId: PlaceField, name: string): Location {
    const parents = this.parentsNamed(fieldId, name);
    const children = matchingChildren(fieldId, this.parents(fieldId), name);
    if (parents.length > 0) {
      return { kind: 'found', place: { fieldId, values: parents }, unopenedDistricts: 0 };
    }
    if (children.length === 0) {
      return { kind: 'not_found' };
    }
    if (fieldId === 'metro') {
      // A station is one place, whichever of its lines it is reached by.
      const place = { fieldId, values: children.slice(0, 1) };
      return { kind: 'found', place, unopenedDistricts: 0 };
    }
    const unopenedDistricts = this.unopened(fieldId).length;
    return { kind: 'found', place: { fieldId, values: children }, unopenedDistricts };
  }

  private takeLoad(): boolean {
    this.loads += 1;
    return this.loads <= MOST_LOADS;
  }

  private async openAll(
    fieldId: PlaceField,
    parents: readonly string[],
  ): Promise<Result<void, Failure>> {
    for (const parent of parents) {
      const key = `${fieldId}/${parent}`;
      if (this.opened.has(key) || !this.takeLoad()) {
        continue;
      }
      this.opened.add(key);
      const children = await childrenOf(this.tab, fieldId, parent, this.signal);
      if (children.isErr()) {
        return err(children.error);
      }
    }
    return ok();
  }

  private async openUntilFound(
    fieldId: PlaceField,
    name: string,
    parents: readonly string[],
  ): Promise<Result<Location, Failure>> {
    for (const parent of parents) {
      if (this.remembered(fieldId, name).kind === 'found') {
        break;
      }
      const opened = await this.openAll(fieldId, [parent]);
      if (opened.isErr()) {
        return err(opened.error);
      }
    }
    return ok(this.remembered(fieldId, name));
  }

  /** A keyword search's cards name line and station, and a listing's page names its district. */
  private async likelyParents(
    fieldId: PlaceField,
    name: string,
  ): Promise<Result<readonly string[], Failure>> {
    const keyword = keywordFor(name);
    const cards = await this.cardsFor(keyword);
    if (cards.isErr()) {
      return err(cards.error);
    }
    const near = cards.value.filter(({ metro }) => metro && keywordFor(metro.station) === keyword);
    if (fieldId === 'metro') {
      const lines = near.flatMap(({ metro }) => metro?.line ?? []);
      return ok(lines.flatMap((line) => this.parentsNamed(fieldId, line)));
    }
    const room = [...near, ...cards.value].find(({ kind }) => kind === 'room');
    if (!room || !this.takeLoad()) {
      return ok([]);
    }
    const listing = await this.tab.readListing(room.url, this.signal);
    if (listing.isErr()) {
      return endsTheCall(listing.error, this.signal) ? err(listing.error) : ok([]);
    }
    const { district } = listing.value.facts;
    return ok(district ? this.parentsNamed(fieldId, district) : []);
  }

  private async cardsFor(keyword: string): Promise<Result<readonly Item[], Failure>> {
    if (!this.cardsByKeyword.has(keyword) && this.takeLoad()) {
      const page = await this.tab.open(withKeyword(cityUrl(this.tab.city), keyword), this.signal);
      if (page.isErr()) {
        return err(page.error);
      }
      this.cardsByKeyword.set(keyword, page.value.cards.finish(new Map()).items);
    }
    return ok(this.cardsByKeyword.get(keyword) ?? []);
  }
}
