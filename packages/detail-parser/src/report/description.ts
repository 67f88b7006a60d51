// A listing's description is mostly sales talk, with a few facts that are nowhere else.

const LONGEST = 100;
const HEADINGS =
  /(房源位置|楼栋概况|房源概况|装修亮点|周边配套|交通出行|户型介绍|小区介绍)[\s:：]+/g;
const SALES_TALK = /您|快来|欢迎|温馨|舒适|豪华|理念|格调|品牌|不二之选|拎包/;
const DRAWBACK = /没有|无[法门电窗]|不[能可是带]|临街|噪|吵|[较偏][旧暗小远差]|老旧|施工|遮挡/;

function withoutSalesTalk(sentence: string): string {
  const clauses = sentence.split(/[，,]/).map((clause) => clause.trim());
  return clauses.filter((clause) => DRAWBACK.test(clause) || !SALES_TALK.test(clause)).join('，');
}

/** About a hundred characters of whole sentences, in their own order. Drawbacks are kept first. */
export function gistOf(description: string): string {
  const sentences = description
    .replace(HEADINGS, '')
    .split(/[。！？!?；\n]/)
    .map(withoutSalesTalk)
    .filter(Boolean)
    .map((sentence) =>
      sentence.length > LONGEST ? `${sentence.slice(0, LONGEST - 1)}…` : sentence,
    );
  const kept = new Set<string>();
  let room = LONGEST;
  for (const sentence of [...sentences.filter((one) => DRAWBACK.test(one)), ...sentences]) {
    if (!kept.has(sentence) && sentence.length <= room) {
      kept.add(sentence);
      room -= sentence.length;
    }
  }
  const inOrder = [...new Set(sentences)].filter((sentence) => kept.has(sentence));
  return inOrder.map((sentence) => `${sentence}。`).join('');
}
