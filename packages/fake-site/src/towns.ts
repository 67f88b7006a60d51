/** A neighbourhood: one 商圈, with the station that serves it. */
export interface Spot {
  readonly district: string;
  readonly block: string;
  readonly station: string;
  readonly lines: readonly string[];
}

export interface Town {
  readonly name: string;
  readonly host: string;
  readonly centre: readonly [lng: number, lat: number];
  /** A typical rent for a shared room. */
  readonly level: number;
  readonly spots: readonly Spot[];
}

/** The names are real; how they are put together is not to be relied on. */
export const TOWNS: readonly Town[] = [
  {
    name: '北京',
    host: 'www.ziroom.com',
    centre: [116.4, 39.95],
    level: 3200,
    spots: [
      { district: '海淀', block: '西二旗', station: '西二旗', lines: ['13号线', '昌平线'] },
      { district: '海淀', block: '上地', station: '上地', lines: ['13号线'] },
      { district: '海淀', block: '五道口', station: '五道口', lines: ['13号线'] },
      { district: '昌平', block: '回龙观', station: '龙泽', lines: ['13号线'] },
      { district: '昌平', block: '沙河', station: '生命科学园', lines: ['昌平线'] },
      { district: '朝阳', block: '望京', station: '望京', lines: ['14号线'] },
      { district: '朝阳', block: '双井', station: '九龙山', lines: ['14号线'] },
      { district: '通州', block: '果园', station: '果园', lines: ['1号线(八通线)'] },
    ],
  },
  {
    name: '上海',
    host: 'sh.ziroom.com',
    centre: [121.47, 31.23],
    level: 3100,
    spots: [
      { district: '静安', block: '曹家渡', station: '武宁路', lines: ['13号线'] },
      { district: '静安', block: '静安寺', station: '静安寺', lines: ['2号线'] },
      { district: '浦东', block: '张江', station: '张江高科', lines: ['2号线'] },
      { district: '浦东', block: '北蔡', station: '北蔡', lines: ['13号线'] },
      { district: '徐汇', block: '徐家汇', station: '徐家汇', lines: ['1号线'] },
      { district: '闵行', block: '莘庄', station: '莘庄', lines: ['1号线'] },
    ],
  },
  {
    name: '深圳',
    host: 'sz.ziroom.com',
    centre: [114.06, 22.55],
    level: 2800,
    spots: [
      { district: '南山', block: '科技园', station: '深大', lines: ['1号线'] },
      { district: '南山', block: '西丽', station: '西丽', lines: ['5号线'] },
      { district: '福田', block: '车公庙', station: '车公庙', lines: ['1号线'] },
      { district: '福田', block: '梅林', station: '上梅林', lines: ['4号线'] },
      { district: '龙华', block: '民治', station: '民治', lines: ['5号线'] },
    ],
  },
  {
    name: '杭州',
    host: 'hz.ziroom.com',
    centre: [120.16, 30.28],
    level: 1900,
    spots: [
      { district: '西湖', block: '翠苑', station: '学院路', lines: ['2号线'] },
      { district: '西湖', block: '古荡', station: '古翠路', lines: ['2号线'] },
      { district: '西湖', block: '西湖', station: '龙翔桥', lines: ['1号线'] },
      { district: '滨江', block: '长河', station: '长河', lines: ['5号线'] },
      { district: '拱墅', block: '和睦', station: '和睦', lines: ['5号线'] },
      { district: '余杭', block: '未来科技城', station: '创景路', lines: ['5号线'] },
    ],
  },
  {
    name: '南京',
    host: 'nj.ziroom.com',
    centre: [118.8, 32.06],
    level: 1600,
    spots: [
      { district: '鼓楼', block: '湖南路', station: '玄武门', lines: ['1号线'] },
      { district: '建邺', block: '奥体', station: '奥体东', lines: ['2号线'] },
      { district: '江宁', block: '百家湖', station: '百家湖', lines: ['1号线'] },
      { district: '建邺', block: '兴隆', station: '兴隆大街', lines: ['2号线'] },
    ],
  },
  {
    name: '成都',
    host: 'cd.ziroom.com',
    centre: [104.07, 30.66],
    level: 1200,
    spots: [
      { district: '青羊', block: '外光华', station: '成都西站', lines: ['4号线'] },
      { district: '青羊', block: '草市街', station: '太升南路', lines: ['4号线'] },
      { district: '高新', block: '金融城', station: '金融城', lines: ['1号线'] },
      { district: '高新', block: '大源', station: '天府五街', lines: ['1号线'] },
      { district: '成华', block: '建设路', station: '建设北路', lines: ['6号线'] },
    ],
  },
  {
    name: '武汉',
    host: 'wh.ziroom.com',
    centre: [114.31, 30.6],
    level: 1200,
    spots: [
      { district: '洪山', block: '光谷', station: '光谷广场', lines: ['2号线'] },
      { district: '洪山', block: '街道口', station: '街道口', lines: ['2号线', '8号线'] },
      { district: '武昌', block: '中南路', station: '中南路', lines: ['2号线', '4号线'] },
      { district: '武昌', block: '徐东', station: '徐东', lines: ['8号线'] },
      { district: '江汉', block: '江汉路', station: '江汉路', lines: ['2号线'] },
      { district: '汉阳', block: '王家湾', station: '王家湾', lines: ['4号线'] },
    ],
  },
  {
    name: '广州',
    host: 'gz.ziroom.com',
    centre: [113.27, 23.14],
    level: 1900,
    spots: [
      { district: '天河', block: '体育中心', station: '体育西路', lines: ['1号线', '3号线'] },
      { district: '天河', block: '车陂', station: '车陂', lines: ['4号线'] },
      { district: '海珠', block: '客村', station: '客村', lines: ['3号线'] },
      { district: '番禺', block: '市桥', station: '市桥', lines: ['3号线'] },
    ],
  },
  {
    name: '天津',
    host: 'tj.ziroom.com',
    centre: [117.21, 39.1],
    level: 1200,
    spots: [
      { district: '和平', block: '小白楼', station: '小白楼', lines: ['1号线'] },
      { district: '南开', block: '鼓楼', station: '鼓楼', lines: ['2号线'] },
      { district: '南开', block: '华苑', station: '华苑', lines: ['3号线'] },
      { district: '河西', block: '下瓦房', station: '下瓦房', lines: ['1号线'] },
    ],
  },
  {
    name: '苏州',
    host: 'su.ziroom.com',
    centre: [120.59, 31.3],
    level: 1400,
    spots: [
      { district: '工业园区', block: '湖东', station: '时代广场', lines: ['1号线'] },
      { district: '姑苏', block: '观前', station: '乐桥', lines: ['1号线', '4号线'] },
      { district: '姑苏', block: '平江', station: '北寺塔', lines: ['4号线'] },
      { district: '吴中', block: '木渎', station: '木渎', lines: ['1号线'] },
    ],
  },
];
