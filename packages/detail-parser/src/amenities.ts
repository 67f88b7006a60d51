// An own bathroom, an own balcony and pets, which a page may give in a row, a tag or a facility.

import type { Listing } from '@ziroom/core';
import { type LabelledValues, valueFor } from './labelled-values.ts';

type Amenities = Pick<Listing, 'own_bathroom' | 'own_balcony' | 'pets_allowed'>;

interface Wording {
  readonly label: RegExp;
  readonly yes: RegExp;
  readonly no: RegExp;
}

const BATHROOM: Wording = {
  label: /^(?:独立?卫(?:生间|浴)?|卫生间)$/,
  yes: /^(?:有|带|主卧)?独立?卫(?:生间|浴)?$/,
  no: /^(?:无独立?|[公共][用共])卫(?:生间|浴)?$/,
};
const BALCONY: Wording = {
  label: /^(?:独立)?阳台$/,
  yes: /^[有带]?独立阳台$/,
  no: /^无(?:独立)?阳台$/,
};
const PETS: Wording = {
  label: /宠/,
  yes: /^(?:(?:可以?|允许)养?宠物?|宠物友好)$/,
  no: /^(?:不可以?|不允许|不能|禁止?)养?宠物?$/,
};

function answerIn(value: string): boolean | undefined {
  if (/^(?:无|否|没|不|禁|[公共][用共])/.test(value)) {
    return false;
  }
  return /^(?:有|是|可|允许|独)/.test(value) ? true : undefined;
}

function readAmenity(
  wording: Wording,
  rows: LabelledValues,
  names: readonly string[],
): boolean | undefined {
  const answer = answerIn(valueFor(rows, wording.label));
  if (answer !== undefined) {
    return answer;
  }
  if (names.some((name) => wording.no.test(name))) {
    return false;
  }
  return names.some((name) => wording.yes.test(name)) ? true : undefined;
}

/** `names` are the page's tags and facilities. */
export function readAmenities(rows: LabelledValues, names: readonly string[]): Amenities {
  return {
    own_bathroom: readAmenity(BATHROOM, rows, names),
    own_balcony: readAmenity(BALCONY, rows, names),
    pets_allowed: readAmenity(PETS, rows, names),
  };
}
