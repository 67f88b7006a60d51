// The secrets that the program made as it started. They arrive after the # of the address, which
// no request and no Referer carries. They are kept in localStorage, which belongs to one port,
// where a cookie would go to every port of this computer.

interface Keys {
  readonly token: string;
  /** It stands in the addresses of photos and made pages, so it opens nothing else. */
  readonly linkKey: string;
}

const STORAGE_NAME = 'ziroom.keys';
const IN_ADDRESS = /^#key=([\w-]+\.[\w-]+)$/;

/** For a browser that refuses storage. */
let unstored: string | undefined;

function takeKeysFromAddress(): void {
  const given = IN_ADDRESS.exec(location.hash)?.[1];
  if (!given) {
    return;
  }
  try {
    localStorage.setItem(STORAGE_NAME, given);
    history.replaceState(history.state, '', location.pathname + location.search);
  } catch {
    unstored = given;
  }
}

function readStored(): string {
  try {
    return localStorage.getItem(STORAGE_NAME) ?? '';
  } catch {
    return '';
  }
}

/** Read anew each time, so that an old tab works again once a new one has been opened. */
export function currentKeys(): Keys {
  const [token = '', linkKey = ''] = (unstored ?? readStored()).split('.');
  return { token, linkKey };
}

takeKeysFromAddress();
// Pasting the new address into an old tab may change only the part after the #, and load nothing.
addEventListener('hashchange', () => {
  if (IN_ADDRESS.test(location.hash)) {
    location.reload();
  }
});
