// What --help prints, in Chinese.
import { CITY_NAMES } from '@ziroom/list-parser';
import type { HelpTexts } from './help-en.ts';

export const CHINESE_HELP: HelpTexts = {
  program: [
    '在自如（ziroom.com）上找房。不带参数时作为 MCP 服务运行。',
    '设置写在 ZIROOM_* 环境变量里；ZIROOM_BACKEND=fake 可以用虚构的数据试用。',
  ].join('\n'),
  exitCodes: `
退出码：
  0  完成                    4  被网站拦截
  1  没有找到                5  网站出错、太慢或已改版
  2  参数或设置有误          6  没有浏览器或没有桌面
  3  只完成一部分，见提示    7  数据文件夹、输出或本程序出错`,
  output: {
    json: '以 JSON 格式输出',
    csv: '输出 Excel 能打开的 CSV',
    file: '写入文件；以 .csv 或 .json 结尾即用该格式（PowerShell 的 > 会让中文乱码）',
    open: '生成带照片的页面并打开；加 -o x.html 或 -o x.png 可以保存',
    includeNotes: '把你的备注也放到页面上；收到页面的人都能看到',
    quiet: '不显示进度',
  },
  search: {
    command: '搜索房源，核实筛选条件，并排出名次',
  },
  detail: {
    command: '查看一套房源的报告，可以用链接，也可以用保存的网页',
    link: '房源的链接或编号、带链接的分享文字，或保存的 .mhtml、.html 文件',
    html: '读取保存的网页，不论文件名以什么结尾',
    sprites: '价格图片所在的文件夹（图片不在网页或它的 _files 文件夹里时才需要）',
  },
  compare: {
    command: '并排对比 2 到 10 套房源',
    links: '房源的链接或编号',
    commute: '地铁站或“经度,纬度”，用来加上通勤时间和路线；每个上班地点写一次',
    near: '上班地点的坐标；坐标系是 GCJ-02（高德、腾讯）、BD-09（百度）或 WGS-84（GPS）',
  },
  appraise: '同时根据车站附近的同类房源，估算合理租金',
  market: {
    command: '按区、商圈、地铁线或车站比较租金行情',
    groupBy: 'district（区，默认）、area（商圈）、line（线路）或 station（车站）',
    budget: '统计租金不超过这个数的房源有多少',
  },
  cityOfLink: '城市；链接或编号里看不出城市时才需要',
  mark: {
    command: '收藏或排除一套房源；排除的不再出现在搜索和提醒里',
    link: '房源的链接或编号',
    mark: 'saved（收藏，默认）、rejected（排除）或 none（取消标记）',
    markFlag: '标记，也可以这样写成选项',
    note: '备注，最多 2000 字',
  },
  marks: {
    command: '列出收藏和排除的房源',
    mark: '只看 saved（收藏）或 rejected（排除）',
    commute: '上班地点，显示在页面上；每个地点写一次',
    refresh: '逐套重新读取，看看哪些有变化或已下架',
  },
  watch: {
    command: '关注房源，看看上次之后有什么变化',
    add: '关注一个搜索；只给 --url 则关注一套房源',
    check: '显示变化，没有变化就不输出。检查失败或没能看全时，退出码不为 0',
    since: '同时重新显示这个时间之后记录的变化，例如 2026-12-25T08:00',
    list: '列出所有关注',
    remove: '删除一个关注和它的历史',
  },
  clearMemory: '清除从网站读到并记下的内容；关注和标记不受影响',
  doctor: {
    command: '检查浏览器，以及网站是否还和预期的一样（约打开 30 个页面）',
    city: '用哪个城市来试',
    save: '保存看到的页面和价格图片，用于反馈问题；不含 Cookie 和管家信息',
  },
  searchGroups: {
    place: '地点（--location、--area、--metro 里，第一个有结果的生效）：',
    filters: '网站的筛选项，按网站上的叫法填写（<list> 可以用逗号隔开多个）：',
    rules: '网站筛不了、由本程序核对的条件：',
    ranking: '排名：',
    memory: '记忆：',
  },
  searchFlags: {
    city: `${CITY_NAMES.join(' ')}，也可以写拼音`,
    url: '网站上的链接，代替 --city',
    'filters.location': '小区、商圈或地铁站',
    'filters.area': '区（洪山）或商圈（洪山/光谷）',
    'filters.metro': '线路（2号线）或车站（2号线/街道口）',
    'filters.rental_type': '合租 或 整租',
    'filters.rent': '例如 2000-3000 或 3k以内，代替下面两项',
    'filters.rent.min': '最低月租',
    'filters.rent.max': '最高月租，不含服务费',
    'filters.layout': '1居、2居、3居+；填了就按整租搜',
    'filters.floor_area': '例如 40-60㎡（用于整租）',
    'filters.features': '例如 有电梯、独立阳台',
    'filters.orientation': '南、北、东、西',
    'filters.heating': '例如 集体供暖',
    'filters.promotion': '“优惠活动”一行里的选项',
    'filters.style': '“装修风格”一行里的选项',
    'filters.lease': '例如 长租1年、可短签',
    'filters.status': '例如 可立即入住',
    'filters.other': '页面上其他任意一行',
    'rules.min_area': '最小面积',
    'rules.max_rent_per_sqm': '每平米的最高租金',
    'rules.max_metro_distance_m': '走到地铁站的最远距离',
    'rules.exclude_top_floor': '不要顶层',
    'rules.exclude_ground_floor': '不要一层和地下',
    'rules.required_tags': '必须全部具备的标签',
    'rules.excluded_tags': '不能有的标签，例如 首次出租',
    'rules.roommate_gender': '男 或 女，所有室友都要符合',
    'rules.max_monthly_total': '每月实付的上限，含服务费',
    'rules.move_in_by': '这天之前要能入住，例如 2027-02-01 或 2月1日',
    'rules.lease_months': '想租多久，例如 6 或 半年',
    'rules.min_vacant_rooms': '同一套里至少几间空房，含这一间',
    'rules.community': '只要这些小区，名字要写全',
    'rules.excluded_communities': '不要这些小区',
    commute: '地铁站或坐标，加上最长通勤分钟数：西二旗:45；可以写多次',
    include_rejected: '也显示你排除过的房源',
    kinds: 'room（房间，默认）、apartment（自如寓）',
    rank_by:
      'rent（租金，默认）、rent_per_sqm（每平米租金）、area（面积）、metro_distance（到地铁的距离）、commute（通勤）或 value（性价比）',
    'filters.sort': '网站的排序：price_asc、price_desc、area_asc、area_desc',
    limit: '显示多少套（默认 20）',
    max_pages: '每次搜索最多读多少页（默认不限，读到能确定最好的为止）',
    max_age_minutes: '最多沿用多少分钟前读到的内容（默认 30；0 表示重新读取）',
  },
};
