// What the router leaves to us of the browser's address and history.

/** How long a screen may take to grow to the height that it was left with. */
const PATIENCE_MS = 1500;

/** Makes `#//log` and `#log` into `#/log`. Call it before the router starts, so that this hears first. */
export function tidyAddresses(signal: AbortSignal): void {
  const tidy = (): void => {
    const hash = location.hash.replace(/^#[/\\]*/, '#/');
    if (hash !== location.hash) history.replaceState(history.state, '', hash);
  };
  tidy();
  addEventListener('hashchange', tidy, { signal });
}

/** Back and Forward return to the place in a page. The browser tries that before the screen is drawn. */
export function restoreScrolling(signal: AbortSignal): void {
  const tops = new Map<string, number>();
  const note = (): void => void tops.set(location.hash, scrollY);
  addEventListener('scroll', note, { passive: true, signal });
  // An address that only its inputs have changed has not been scrolled yet.
  addEventListener('click', note, { capture: true, signal });
  const restore = (): void => {
    const { hash } = location;
    const top = tops.get(hash);
    if (top === undefined) return;
    const deadline = performance.now() + PATIENCE_MS;
    const attempt = (): void => {
      if (location.hash !== hash || performance.now() > deadline) return;
      if (document.documentElement.scrollHeight - innerHeight >= top - 1) scrollTo(0, top);
      else requestAnimationFrame(attempt);
    };
    addEventListener('hashchange', () => requestAnimationFrame(attempt), { once: true, signal });
  };
  addEventListener('popstate', restore, { signal });
}
