// What --help prints for stay-or-move.
import type { Language } from '@ziroom/core';
import type { HomeRequest } from '@ziroom/driver';

/** By the argument that each flag gives. */
export type HomeHelp = Readonly<
  Record<'command' | Exclude<keyof HomeRequest, 'max_age_minutes'>, string>
>;

export const HOME_HELP: Readonly<Record<Language, HomeHelp>> = {
  en: {
    command: 'appraise the home that you live in, and see what the same money rents nearby',
    city: 'such as 北京',
    station: 'the nearest metro station',
    rental_type: '合租 (a room) or 整租 (a flat)',
    area: 'of the room, or of a whole flat',
    rent: 'a month, without the service fee',
    monthly_total: 'a month, with the service fee; give this, --rent or both',
    community: "the 小区's name",
    bedrooms: 'in the whole flat',
    own_bathroom: 'the room has its own bathroom',
    own_balcony: 'it has its own balcony',
    orientation: 'such as 南',
    metro_distance_m: 'the walk to the station',
    total_floors: 'of the building',
  },
  zh: {
    command: '续租还是搬家：给现在住的房子估价，看同样的钱在附近能租到什么',
    city: '城市，例如 北京',
    station: '离家最近的地铁站',
    rental_type: '合租或整租',
    area: '面积；合租填自己房间的',
    rent: '月租，不含服务费',
    monthly_total: '每月合计，含服务费；和 --rent 至少填一个',
    community: '小区名',
    bedrooms: '整套房子是几居室',
    own_bathroom: '有独立卫生间',
    own_balcony: '有独立阳台',
    orientation: '朝向，例如 南',
    metro_distance_m: '到地铁站要走多少米',
    total_floors: '这栋楼一共几层',
  },
};
