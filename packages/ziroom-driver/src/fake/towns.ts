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

function town(name: string, sub: string, lng: number, lat: number, level: number, spots: string): Town {
  return {
    name,
    host: `${sub}.ziroom.com`,
    centre: [lng, lat],
    level,
    spots: spots.split(' ').map((spot) => {
      const [district = '', block = '', station = '', ...lines] = spot.split(',');
      return { district, block, station, lines };
    }),
  };
}

// Each spot is district,商圈,station,line[,line]. The names are real; how they are put together is not to be relied on.
export const TOWNS: readonly Town[] = [
  town(
    '北京',
    'www',
    116.4,
    39.95,
    3200,
    '海淀,西二旗,西二旗,13号线,昌平线 海淀,上地,上地,13号线 海淀,五道口,五道口,13号线 昌平,回龙观,龙泽,13号线 昌平,沙河,生命科学园,昌平线 朝阳,望京,望京,14号线 朝阳,双井,九龙山,14号线 通州,果园,果园,1号线(八通线)',
  ),
  town(
    '上海',
    'sh',
    121.47,
    31.23,
    3100,
    '静安,曹家渡,武宁路,13号线 静安,静安寺,静安寺,2号线 浦东,张江,张江高科,2号线 浦东,北蔡,北蔡,13号线 徐汇,徐家汇,徐家汇,1号线 闵行,莘庄,莘庄,1号线',
  ),
  town(
    '深圳',
    'sz',
    114.06,
    22.55,
    2800,
    '南山,科技园,深大,1号线 南山,西丽,西丽,5号线 福田,车公庙,车公庙,1号线 福田,梅林,上梅林,4号线 龙华,民治,民治,5号线',
  ),
  town(
    '杭州',
    'hz',
    120.16,
    30.28,
    1900,
    '西湖,翠苑,学院路,2号线 西湖,古荡,古翠路,2号线 西湖,西湖,龙翔桥,1号线 滨江,长河,长河,5号线 拱墅,和睦,和睦,5号线 余杭,未来科技城,创景路,5号线',
  ),
  town(
    '南京',
    'nj',
    118.8,
    32.06,
    1600,
    '鼓楼,湖南路,玄武门,1号线 建邺,奥体,奥体东,2号线 江宁,百家湖,百家湖,1号线 建邺,兴隆,兴隆大街,2号线',
  ),
  town(
    '成都',
    'cd',
    104.07,
    30.66,
    1200,
    '青羊,外光华,成都西站,4号线 青羊,草市街,太升南路,4号线 高新,金融城,金融城,1号线 高新,大源,天府五街,1号线 成华,建设路,建设北路,6号线',
  ),
  town(
    '武汉',
    'wh',
    114.31,
    30.6,
    1200,
    '洪山,光谷,光谷广场,2号线 洪山,街道口,街道口,2号线,8号线 武昌,中南路,中南路,2号线,4号线 武昌,徐东,徐东,8号线 江汉,江汉路,江汉路,2号线 汉阳,王家湾,王家湾,4号线',
  ),
  town(
    '广州',
    'gz',
    113.27,
    23.14,
    1900,
    '天河,体育中心,体育西路,1号线,3号线 天河,车陂,车陂,4号线 海珠,客村,客村,3号线 番禺,市桥,市桥,3号线',
  ),
  town(
    '天津',
    'tj',
    117.21,
    39.1,
    1200,
    '和平,小白楼,小白楼,1号线 南开,鼓楼,鼓楼,2号线 南开,华苑,华苑,3号线 河西,下瓦房,下瓦房,1号线',
  ),
  town(
    '苏州',
    'su',
    120.59,
    31.3,
    1400,
    '工业园区,湖东,时代广场,1号线 姑苏,观前,乐桥,1号线,4号线 姑苏,平江,北寺塔,4号线 吴中,木渎,木渎,1号线',
  ),
];
