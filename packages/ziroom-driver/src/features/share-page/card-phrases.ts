// Warnings on a share page, for a listing that is shown by what a list page said of it.
export const SHOWN_BY_CARD = '详情页未能读取，这里只有搜索列表上的信息';
export const DOUBTFUL_RENT = '租金没能从价格图片核实，请以页面为准';
