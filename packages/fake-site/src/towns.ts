import type { Point } from './geography.ts';
import type { Route } from './metro/tracks.ts';

/** A neighbourhood: one 商圈, with the station that serves it. */
export interface Spot {
  readonly district: string;
  readonly block: string;
  readonly station: string;
  readonly lines: readonly string[];
  /** Where the station is. */
  readonly at: Point;
}

export interface Town {
  readonly name: string;
  readonly host: string;
  /** In WGS-84. */
  readonly centre: readonly [lng: number, lat: number];
  /** A typical rent for a shared room. */
  readonly level: number;
  readonly spots: readonly Spot[];
  /** Its metro. With none given, one is laid through its spots. */
  readonly routes?: readonly Route[];
}

function spot(district: string, block: string, station: string, lines: string[], at: Point): Spot {
  return { district, block, station, lines, at };
}

/** The names are real; how they are put together is not to be relied on. */
export const TOWNS: readonly Town[] = [
  {
    name: '北京',
    host: 'www.ziroom.com',
    centre: [116.4, 39.95],
    level: 3200,
    spots: [
      spot('海淀', '西二旗', '西二旗', ['13号线', '昌平线'], [-8, 10.5]),
      spot('海淀', '上地', '上地', ['13号线'], [-7.5, 9]),
      spot('海淀', '五道口', '五道口', ['13号线'], [-4.5, 4]),
      spot('昌平', '回龙观', '龙泽', ['13号线'], [-6, 13]),
      spot('昌平', '沙河', '生命科学园', ['昌平线'], [-11, 13]),
      spot('朝阳', '望京', '望京', ['14号线'], [4, 7]),
      spot('朝阳', '双井', '九龙山', ['14号线'], [5, -6]),
      spot('通州', '果园', '果园', ['1号线(八通线)'], [16, -6]),
    ],
  },
  {
    name: '上海',
    host: 'sh.ziroom.com',
    centre: [121.47, 31.23],
    level: 3100,
    spots: [
      spot('静安', '曹家渡', '武宁路', ['13号线'], [-4, 2]),
      spot('静安', '静安寺', '静安寺', ['2号线'], [-2.5, -0.5]),
      spot('浦东', '张江', '张江高科', ['2号线'], [15, -3]),
      spot('浦东', '北蔡', '北蔡', ['13号线'], [10, -8]),
      spot('徐汇', '徐家汇', '徐家汇', ['1号线'], [-3, -4]),
      spot('闵行', '莘庄', '莘庄', ['1号线'], [-11, -15]),
    ],
  },
  {
    name: '深圳',
    host: 'sz.ziroom.com',
    centre: [114.06, 22.55],
    level: 2800,
    spots: [
      spot('南山', '科技园', '深大', ['1号线'], [-15, -2]),
      spot('南山', '西丽', '西丽', ['5号线'], [-13, 6]),
      spot('福田', '车公庙', '车公庙', ['1号线'], [-4, -2]),
      spot('福田', '梅林', '上梅林', ['4号线'], [0, 5]),
      spot('龙华', '民治', '民治', ['5号线'], [-2, 7.5]),
    ],
  },
  {
    name: '杭州',
    host: 'hz.ziroom.com',
    centre: [120.16, 30.28],
    level: 1900,
    spots: [
      spot('西湖', '翠苑', '学院路', ['2号线'], [-4, 1]),
      spot('西湖', '古荡', '古翠路', ['2号线'], [-5.5, 1]),
      spot('西湖', '西湖', '龙翔桥', ['1号线'], [1, -3]),
      spot('滨江', '长河', '长河', ['5号线'], [9, -13]),
      spot('拱墅', '和睦', '和睦', ['5号线'], [-3, 4]),
      spot('余杭', '未来科技城', '创景路', ['5号线'], [-17, 3]),
    ],
  },
  {
    name: '南京',
    host: 'nj.ziroom.com',
    centre: [118.8, 32.06],
    level: 1600,
    spots: [
      spot('鼓楼', '湖南路', '玄武门', ['1号线'], [-2, 15]),
      spot('建邺', '奥体', '奥体东', ['2号线'], [-5, -2]),
      spot('江宁', '百家湖', '百家湖', ['1号线'], [4, -19]),
      spot('建邺', '兴隆', '兴隆大街', ['2号线'], [-3.5, -1.5]),
    ],
  },
  {
    name: '成都',
    host: 'cd.ziroom.com',
    centre: [104.07, 30.66],
    level: 1200,
    spots: [
      spot('青羊', '外光华', '成都西站', ['4号线'], [-15, 4]),
      spot('青羊', '草市街', '太升南路', ['4号线'], [1, 1]),
      spot('高新', '金融城', '金融城', ['1号线'], [0, -8]),
      spot('高新', '大源', '天府五街', ['1号线'], [0, -17]),
      spot('成华', '建设路', '建设北路', ['6号线'], [4, 2]),
    ],
  },
  {
    name: '武汉',
    host: 'wh.ziroom.com',
    centre: [114.31, 30.6],
    level: 1200,
    spots: [
      spot('洪山', '光谷', '光谷广场', ['2号线'], [15, -10]),
      spot('洪山', '街道口', '街道口', ['2号线', '8号线'], [5, -6]),
      spot('武昌', '中南路', '中南路', ['2号线', '4号线'], [3.5, -5.5]),
      spot('武昌', '徐东', '徐东', ['8号线'], [4, 1]),
      spot('江汉', '江汉路', '江汉路', ['2号线'], [-3, 0]),
      spot('汉阳', '王家湾', '王家湾', ['4号线'], [-16, -5]),
    ],
  },
  {
    name: '广州',
    host: 'gz.ziroom.com',
    centre: [113.27, 23.14],
    level: 1900,
    spots: [
      spot('天河', '体育中心', '体育西路', ['1号线', '3号线'], [4, 0]),
      spot('天河', '车陂', '车陂', ['4号线'], [15, 2]),
      spot('海珠', '客村', '客村', ['3号线'], [4, -1.6]),
      spot('番禺', '市桥', '市桥', ['3号线'], [8, -22]),
    ],
  },
  {
    name: '天津',
    host: 'tj.ziroom.com',
    centre: [117.21, 39.1],
    level: 1200,
    spots: [
      spot('和平', '小白楼', '小白楼', ['1号线'], [2, -2]),
      spot('南开', '鼓楼', '鼓楼', ['2号线'], [-11, 10]),
      spot('南开', '华苑', '华苑', ['3号线'], [-13, -12]),
      spot('河西', '下瓦房', '下瓦房', ['1号线'], [3, -3.2]),
    ],
  },
  {
    name: '苏州',
    host: 'su.ziroom.com',
    centre: [120.59, 31.3],
    level: 1400,
    spots: [
      spot('工业园区', '湖东', '时代广场', ['1号线'], [19, 2]),
      spot('姑苏', '观前', '乐桥', ['1号线', '4号线'], [2, 0]),
      spot('姑苏', '平江', '北寺塔', ['4号线'], [2, 1.6]),
      spot('吴中', '木渎', '木渎', ['1号线'], [-18, -5]),
    ],
  },
];

/** The town of that name or host. */
export function townOf(city: string, towns = TOWNS): Town | undefined {
  return towns.find(({ name, host }) => name === city || host === city);
}
