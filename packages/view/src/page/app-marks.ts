// The App's buttons to save and reject. A page is as old as its file and has no notes, so each
// card's mark and note come from the store.

/** Declares `addMarkControls(cards)`, and uses the bridge's `callTool`. */
export const MARKS: string = `
const MARK_WORDS = { saved: '已收藏', rejected: '已排除', none: '' };
const UNMARKED = { mark: 'none' };

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/** Gives a function from a link to its mark. One listing may have links on several hosts. */
async function readMarks(urls) {
  const { listings } = await callTool('list_marked_listings', { urls });
  const pathOf = (url) => new URL(url).pathname;
  return (url) => listings.find((entry) => pathOf(entry.url) === pathOf(url)) ?? UNMARKED;
}

class MarkControls {
  /** Counts the taps, so that the reply to an earlier one is known for what it is. */
  lastTap = 0;
  calls = new Set();

  constructor(card) {
    this.url = card.dataset.url;
    this.line = card.querySelector('.mark');
    this.buttons = [['saved', '收藏'], ['rejected', '排除']].map(([value, textContent]) =>
      element('button', { value, textContent, disabled: true, onclick: () => this.tap(value) }),
    );
    this.status = element('p', { className: 'notice' });
    this.status.setAttribute('role', 'status');
    this.undo = element('p', { className: 'notice' });
    card.querySelector('.actions').append(...this.buttons, this.status, this.undo);
    this.show(UNMARKED);
  }

  start(stored) {
    this.show(stored);
    for (const button of this.buttons) {
      button.disabled = false;
    }
  }

  show({ mark, note = '' }) {
    this.mark = mark;
    this.line.dataset.mark = mark;
    this.line.querySelector('b').textContent = MARK_WORDS[mark];
    this.line.querySelector('span').textContent = note;
    for (const button of this.buttons) {
      button.setAttribute('aria-pressed', String(button.value === mark));
    }
    this.status.replaceChildren();
  }

  /** While a call is under way the lights are out of date, so a tap then only ever sets a mark. */
  tap(mark) {
    const isLit = mark === this.mark && this.calls.size === 0;
    this.act((isLast) => (isLit ? this.unmark(mark, isLast) : this.change({ mark }, isLast)));
  }

  async act(job) {
    const tap = ++this.lastTap;
    const isLast = () => tap === this.lastTap;
    this.status.replaceChildren('正在记下……');
    try {
      await job(isLast);
    } catch (error) {
      if (isLast()) {
        this.status.replaceChildren('没有记下：' + error.message);
      }
    }
  }

  /** The conversation may have changed the mark, or added a note, since the card was shown. */
  async unmark(mark, isLast) {
    const stored = (await readMarks([this.url]))(this.url);
    if (!isLast()) {
      return;
    }
    if (stored.mark === mark && !stored.note) {
      return this.change(UNMARKED, isLast);
    }
    this.show(stored);
    if (stored.mark === mark) {
      this.status.append('取消标记会把备注一起删掉。', this.buttonFor('连备注一起删除', UNMARKED));
    }
  }

  buttonFor(textContent, wanted) {
    const onclick = () => this.act((isLast) => this.change(wanted, isLast));
    return element('button', { textContent, onclick });
  }

  /**
   * Sends at once, so that a view which closes loses no tap. Calls that overlap may reach the
   * server in any order, so the last is sent again once the others have ended.
   */
  async change(wanted, isLast) {
    const earlier = [...this.calls];
    let stored = await this.send(wanted);
    await Promise.allSettled(earlier);
    if (isLast() && earlier.length > 0) {
      stored = await this.send(wanted);
    }
    if (isLast()) {
      this.show(stored);
    }
  }

  async send(wanted) {
    const call = callTool('mark_listing', { url: this.url, ...wanted });
    this.calls.add(call);
    const stored = await call.finally(() => this.calls.delete(call));
    if (stored.removed) {
      this.undo.replaceChildren('已删除备注：' + stored.removed.note, this.buttonFor('撤销', stored.removed));
    } else if (wanted.note) {
      this.undo.replaceChildren();
    }
    return stored;
  }
}

/** The buttons stay off unless the marks are known. */
async function addMarkControls(cards) {
  const controls = cards.map((card) => new MarkControls(card));
  const markOf = await readMarks(controls.map(({ url }) => url));
  for (const each of controls) {
    each.start(markOf(each.url));
  }
}
`;
