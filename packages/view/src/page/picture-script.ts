// Scripts for the hidden browser that draws a page as pictures. They are no part of the page.

/** With more columns than this, a table's text would not be legible at a phone's width. */
const MOST_COLUMNS = 4;

/** What a picture holds whole or not at all. Where one lies in another, the inner ones count. */
const BLOCKS = '.card, .panel, .ranges > li, .left-out > li';

/** Makes several narrow tables of a wide one, with as even a number of columns as can be. */
const SPLIT_TABLE = `
const table = document.querySelector('.comparison');
const columns = table?.offsetHeight ? Number(table.dataset.columns) : 0;
if (columns > ${MOST_COLUMNS}) {
  const count = Math.ceil(columns / ${MOST_COLUMNS});
  const tables = Array.from({ length: count }, (_, index) => {
    const copy = table.cloneNode(true);
    for (const row of copy.querySelectorAll('tr')) {
      const cells = [...row.cells].slice(1);
      cells.filter((_, at) => Math.floor((at * count) / columns) !== index).forEach((cell) => cell.remove());
    }
    copy.querySelector('h2').append('（' + (index + 1) + '/' + count + '）');
    return copy;
  });
  table.replaceWith(...tables);
}`;

/**
 * An expression that shares the page's blocks among pictures of about `height` pixels at most, and
 * gives the number of pictures. Each picture also has the heading and the footnotes.
 */
export function cutIntoPictures(height: number): string {
  return `(() => {
${SPLIT_TABLE}
const blocks = [...document.querySelectorAll('${BLOCKS}')].filter(
  (block) => block.offsetHeight > 0 && !block.querySelector('${BLOCKS}'),
);
let picture = 0;
let top = blocks[0]?.getBoundingClientRect().top;
for (const block of blocks) {
  const box = block.getBoundingClientRect();
  if (box.top > top && box.bottom - top > ${height}) {
    picture += 1;
    top = box.top;
  }
  block.dataset.picture = picture;
}
return picture + 1;
})()`;
}

/** An expression that hides all that is not in one picture, counted from 0, and numbers it. */
export function showPicture(index: number, count: number): string {
  return `(() => {
const own = '[data-picture="${index}"]';
for (const element of document.querySelectorAll('[data-picture], main :has([data-picture])')) {
  element.hidden = !element.matches(own) && !element.querySelector(own);
}
document.querySelector('.sheet')?.remove();
if (${count} > 1) {
  const sheet = { className: 'sheet', textContent: '第 ${index + 1} 张，共 ${count} 张' };
  document.querySelector('h1')?.before(Object.assign(document.createElement('p'), sheet));
}
})()`;
}
