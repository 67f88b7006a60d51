// Why a price is given as null. Each is a clause, for a sentence that names the price.
import type { AnyNote, Messages } from '@ziroom/core';

export type SpriteProblem =
  | { readonly code: 'sprite_file_too_large' | 'sprite_not_png' }
  | { readonly code: 'sprite_truncated' | 'sprite_damaged' }
  | { readonly code: 'sprite_not_ten_glyphs' | 'sprite_unknown_glyph' | 'sprite_repeated_digit' }
  | { readonly code: 'sprite_not_one_row'; readonly width: number; readonly height: number }
  | {
      readonly code: 'sprite_image_too_large';
      readonly width: number;
      readonly height: number;
      readonly maxSide: number;
    };

export type UnreadCause =
  | { readonly code: 'price_spacing_unknown' | 'price_sprite_missing' | 'price_implausible' }
  | { readonly code: 'promotion_above_rent' | 'only_promotion_shown' | 'price_not_in_list' }
  | { readonly code: 'price_cell_empty' | 'fee_period_unstated' | 'plan_unit_unstated' }
  /** The reason is a `SpriteProblem`, or comes from whoever fetched the sprite. */
  | { readonly code: 'price_sprite_unreadable'; readonly reason: AnyNote }
  | { readonly code: 'price_unit_unknown' | 'price_not_monthly'; readonly unit: string };

export type PriceNote = SpriteProblem | UnreadCause;

export const SPRITE_TOO_LARGE: SpriteProblem = { code: 'sprite_file_too_large' };

export const PRICE_MESSAGES: Messages<PriceNote> = {
  en: {
    sprite_file_too_large: () => 'the file is over the limit of 1 MB',
    sprite_not_png: () => 'it is not a PNG file',
    sprite_truncated: () => 'the PNG file is incomplete',
    sprite_damaged: () => 'the PNG file is damaged',
    sprite_image_too_large: ({ width, height, maxSide }) =>
      `its size, ${width}x${height}, is over the limit of ${maxSide} px`,
    sprite_not_one_row: ({ width, height }) =>
      `its size, ${width}x${height}, is not that of a row of digits`,
    sprite_not_ten_glyphs: () => 'it does not show ten separate digits',
    sprite_unknown_glyph: () => 'one of its shapes is like no digit that we know',
    sprite_repeated_digit: () => 'it shows a digit twice',
    price_spacing_unknown: () => "the digits' offsets fit no spacing that we know",
    price_sprite_missing: () => 'the price image is missing',
    price_sprite_unreadable: ({ reason }, say) => `the price image is unusable: ${say(reason)}`,
    price_implausible: () => 'the digits do not look like a price',
    price_unit_unknown: ({ unit }) =>
      `the price is per "${unit}", so it cannot be compared by the month or by the day`,
    price_not_monthly: ({ unit }) => `the price is per "${unit}", not per month`,
    promotion_above_rent: () =>
      'the promotional price came out above the rent, so open the page to check it',
    only_promotion_shown: () => 'the top of the page shows only the promotional price',
    price_not_in_list: () => 'the list shows no price for them',
    price_cell_empty: () => 'the table gives no number',
    fee_period_unstated: () => 'the page does not say whether it is by the month or by the year',
    plan_unit_unstated: () =>
      'the listing is not priced by the month, and its payment table names no unit',
  },
  zh: {
    sprite_file_too_large: () => '文件超过 1 MB 的上限',
    sprite_not_png: () => '不是 PNG 文件',
    sprite_truncated: () => 'PNG 文件不完整',
    sprite_damaged: () => 'PNG 文件已损坏',
    sprite_image_too_large: ({ width, height, maxSide }) =>
      `尺寸 ${width}x${height} 超过 ${maxSide} px 的上限`,
    sprite_not_one_row: ({ width, height }) => `尺寸 ${width}x${height} 不像一行数字`,
    sprite_not_ten_glyphs: () => '图中不是十个分开的数字',
    sprite_unknown_glyph: () => '有字形与已知的数字都不够像',
    sprite_repeated_digit: () => '有数字重复出现',
    price_spacing_unknown: () => '数字的偏移不符合已知的间距',
    price_sprite_missing: () => '价格图片无法识别：没有这张图片',
    price_sprite_unreadable: ({ reason }, say) => `价格图片无法识别：${say(reason)}`,
    price_implausible: () => '读出的数字不像一个价格',
    price_unit_unknown: ({ unit }) => `计价单位是“${unit}”，无法按月或按天比较`,
    price_not_monthly: ({ unit }) => `计价单位是“${unit}”，不是月租`,
    promotion_above_rent: () => '读出的优惠价高于原价，不可信，请打开页面核对',
    only_promotion_shown: () => '页面顶部只标了优惠价',
    price_not_in_list: () => '列表上找不到标价',
    price_cell_empty: () => '表格里没有数字',
    fee_period_unstated: () => '页面没有写明按月还是按年收取',
    plan_unit_unstated: () => '这套房不按月标价，而付款方式表没有写明单位',
  },
};
