// What runs in the reader's browser. Without it a page has no sorting, and a point is a plain link
// to its card.

/** Declares `enliven()`, which is called once the page's markup is there. */
export const ENLIVEN = `
const every = (selector) => [...document.querySelectorAll(selector)];

function sortBy(button) {
  const order = button.dataset.order.split(',');
  const place = (element) => order.indexOf(element.dataset.home);
  for (const holder of every('.cards, tr')) {
    const homes = [...holder.children].filter((element) => element.dataset.home);
    holder.append(...homes.sort((a, b) => place(a) - place(b)));
  }
  for (const other of every('.sorts button')) {
    other.setAttribute('aria-pressed', String(other === button));
  }
}

/** The history of a frame is its host's, which is not ours to add to. */
const ownsHistory = parent === window;
/** The point or the heading that led to the chosen card. */
let cameFrom;

function light(number) {
  for (const element of every('.card, .pin')) {
    element.classList.toggle('chosen', element.dataset.home === number);
  }
}

function goBack() {
  light(null);
  cameFrom?.focus({ preventScroll: true });
  cameFrom?.scrollIntoView({ block: 'center' });
  cameFrom = undefined;
}

function choose(link) {
  const number = link.getAttribute('href').slice('#home-'.length);
  if (ownsHistory && !cameFrom) {
    history.pushState(null, '');
  }
  cameFrom = link;
  light(number);
  const card = document.getElementById('home-' + number);
  card.focus({ preventScroll: true });
  card.scrollIntoView({ block: 'start' });
}

function enliven() {
  for (const sorts of every('.sorts')) {
    sorts.hidden = false;
  }
  for (const button of every('.sorts button')) {
    button.addEventListener('click', () => sortBy(button));
  }
  for (const link of every('a[href^="#home-"]')) {
    link.addEventListener('click', (event) => {
      event.preventDefault();
      choose(link);
    });
  }
  addEventListener('popstate', goBack);
  document.querySelector('.way-back')?.addEventListener('click', (event) => {
    if (cameFrom) {
      event.preventDefault();
      ownsHistory ? history.back() : goBack();
    }
  });
}
`;

export const PAGE_SCRIPT = `${ENLIVEN}\nenliven();\n`;
