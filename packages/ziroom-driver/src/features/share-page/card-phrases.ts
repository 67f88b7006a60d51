// A warning on a share page, for a listing that is shown by what a list page said of it.
export const SHOWN_BY_CARD = '详情页未能读取，这里只有搜索列表上的信息';
