import { useLayoutEffect, useRef } from 'preact/hooks';

let cameByHistory = false;
addEventListener('popstate', () => {
  cameByHistory = true;
});
addEventListener('pushState', () => {
  cameByHistory = false;
});

export function focusMain(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}

/** Starts a new page as a page load would: at its top, and with the focus before its content. */
export function usePageStart(path: string): void {
  const last = useRef(path);
  useLayoutEffect(() => {
    if (last.current === path) {
      return;
    }
    last.current = path;
    if (!document.querySelector('main')?.contains(document.activeElement)) {
      focusMain();
    }
    // The browser restores the position after Back, and the search page restores its own.
    if (!cameByHistory && path !== '/') {
      scrollTo(0, 0);
    }
  }, [path]);
}
