// The part of the sweep that runs in the page, where a tap costs no round trip. It is `window.hands` there.

export function installHands(seed: string) {
  const CONTROLS = `button, summary, a[href^="#"], [role="button"], [type="checkbox"], [type="radio"]`;
  /** More controls of one shape than this are a list, of which one is tried. */
  const CROWD = 6;
  const MONTH = /\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*/g;

  // What would leave the page is counted instead.
  let effects = 0;
  const count = async () => void effects++;
  window.print = HTMLAnchorElement.prototype.click = HTMLInputElement.prototype.click = count;
  navigator.clipboard.writeText = count;

  let mutations = 0;
  const watched = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => mutations++).observe(document, watched);

  // Vite announces what it loads on demand with links in the head.
  let loading = 0;
  const append = HTMLHeadElement.prototype.appendChild;
  HTMLHeadElement.prototype.appendChild = function (node) {
    if (node instanceof HTMLLinkElement) {
      loading++;
      node.onload = node.onerror = () => void (loading--, mutations++);
    }
    return append.call(this, node);
  };

  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = request.oncomplete = () => resolve(request.result);
      request.onerror = reject;
    });
  let connection;
  async function transact(mode, work) {
    const db = await (connection ??= done(indexedDB.open('adjutant')));
    const names = [...db.objectStoreNames];
    const transaction = db.transaction(names, mode);
    const results = names.map((name) => work(transaction.objectStore(name), name));
    await done(transaction);
    return Object.fromEntries(names.map((name, i) => [name, results[i]?.result]));
  }

  const modal = () => [...document.querySelectorAll('dialog[open]')].at(-1);
  const nameOf = (control) => (control.getAttribute('aria-label') ?? control.textContent).trim();
  const plain = (text) =>
    text
      .replace(MONTH, '')
      .replace(/[^\p{L}]+/gu, ' ')
      .replace(/^(Undo|Redo|Nothing) .*/, '$1')
      .slice(0, 30);
  const hash = (text) => [...(seed + text)].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 1_000_003, 7);

  function shapeOf(control) {
    const parts = [];
    for (let at = control; !at.matches('body, dialog, .page') && parts.length < 4; at = at.parentElement) {
      parts.unshift(at.localName + (at !== control && at.classList[0] ? `.${at.classList[0]}` : ''));
    }
    return parts.join('>');
  }

  /** One control of each family that can be tapped, by the family's name. Another `salt` picks others. */
  function families(salt = '') {
    const dialog = modal();
    const screen = location.hash.replace(/\?.*/, '').replace(/^(#\/(?!aids)[^/]+)\/.*/, '$1') || '#/';
    const place = dialog
      ? `${screen} [${plain(dialog.querySelector('h2').textContent).split(' ', 2).join(' ')}]`
      : screen;
    const controls = [...(dialog ?? document).querySelectorAll(CONTROLS)]
      .filter((control) => !control.disabled)
      .map((control) => control.closest('label') ?? control)
      .filter((control) => control.checkVisibility() && !control.querySelector('[type="radio"]:checked'));
    const named = [...Map.groupBy(controls, shapeOf)].flatMap(([shape, alike]) => {
      const isList = new Set(alike.map(nameOf)).size > CROWD;
      return alike.map((control) => {
        if (control.closest('.shell-bar, .link-cards')) return [`link to ${nameOf(control)}`, control];
        if (control.closest('.tabs')) return [`${place} tab ${nameOf(control)}`, control];
        if (control.closest('.dialog-head')) return [`${screen} closing a dialog`, control];
        // Each fold hides other controls, unless there are dozens.
        const like = control.matches('summary')
          ? alike.length > 2 * CROWD
          : isList || control.matches('a, label, .stepper *, td *');
        return [`${place} ${shape} ${like ? '*' : plain(nameOf(control))}`, control];
      });
    });
    if (dialog) named.push([`${screen} outside a dialog`, dialog]);
    const groups = [...Map.groupBy(named, ([family]) => family)];
    return new Map(groups.map(([family, all]) => [family, all[hash(salt + family) % all.length][1]]));
  }

  /** What a finger sends. A browser need not count its taps, so `detail` is always 1. */
  function tapAt({ x, y }) {
    const target = document.elementFromPoint(x, y);
    const init = { bubbles: true, cancelable: true, clientX: x, clientY: y, detail: 1, isPrimary: true };
    const send = (Kind, type) => target.isConnected && target.dispatchEvent(new Kind(type, init));
    send(PointerEvent, 'pointerdown');
    send(PointerEvent, 'pointerup');
    if (send(MouseEvent, 'mousedown')) target.closest('button, a, summary')?.focus({ preventScroll: true });
    send(MouseEvent, 'mouseup');
    send(MouseEvent, 'click');
  }

  /** Taps a control, or beside a dialog, if a finger can reach it, and says where. */
  function press(control) {
    control.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    const [box] = control.getClientRects();
    const spot = control.matches('dialog')
      ? { x: 3, y: 3 }
      : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    if (!control.contains(document.elementFromPoint(spot.x, spot.y))) return undefined;
    tapAt(spot);
    return spot;
  }

  /** Waits until the page has been still for `quiet` ms, with nothing left to load or to write. */
  async function still(quiet) {
    let seen;
    do {
      seen = mutations;
      await new Promise((resolve) => setTimeout(resolve, quiet));
      // This queues behind any write that is under way.
      await transact('readonly', (store) => store.getKey(0));
    } while (seen !== mutations || loading > 0 || !document.querySelector('main h1'));
  }

  let first;
  window.hands = {
    families,
    press,
    still,
    /** Says how all stands once the page is still. */
    async look(quiet) {
      await still(quiet);
      const tables = await transact('readonly', (store) => store.getAll());
      const values = [...document.querySelectorAll('input, select, textarea')].map((field) => [
        field.value,
        field.checked,
      ]);
      // The drafts' spares carry the time of their writing.
      const local = Object.entries(localStorage).filter(([key]) => !key.startsWith('adjutant.draft.'));
      return {
        address: location.hash,
        stored: JSON.stringify({ tables, local: Object.fromEntries(local.sort()) }),
        drafts: JSON.stringify({ ...sessionStorage }),
        screen: JSON.stringify([
          document.querySelector('main').innerHTML,
          modal()?.innerHTML,
          values,
          effects,
        ]),
      };
    },
    /** Links and the ways out of a dialog come last, as they take the others away. */
    list() {
      const rank = (control) =>
        control.matches('a, dialog, .dialog-head *, .tabs *, .undo *')
          ? 2
          : control.matches('button')
            ? 1
            : 0;
      return [...families()].sort(([, a], [, b]) => rank(a) - rank(b)).map(([family]) => family);
    },
    /** Types into the empty fields, so that forms can be sent and look-ups answer. */
    fill() {
      const fields = (modal() ?? document).querySelectorAll(
        'textarea, [type="text"], dialog [type="search"]',
      );
      const empty = [...fields].filter((field) => field.value === '');
      for (const [i, field] of empty.entries()) {
        const label = field.labels[0]?.textContent;
        // A server's address is asked at once, so it is the test's own.
        const usual = /name/i.test(label) ? 'ABCDEFGH'[i % 8] : '4';
        field.value = /address|link|server/i.test(label) ? location.origin : usual;
        field.dispatchEvent(new Event('input', { bubbles: true }));
      }
      return empty.length > 0;
    },
    /** Whether the family has a control here that a finger can reach. */
    tap(family) {
      const control = families().get(family);
      if (!control) return false;
      const name = nameOf(control);
      first = { name, spot: press(control), gap: 100 + (hash(family) % 151) };
      return first.spot !== undefined;
    },
    /** Taps the same spot again, unless that is still the same key of a stepper or pad, which counts its taps. */
    tapAgain() {
      const key = document
        .elementFromPoint(first.spot.x, first.spot.y)
        .closest(':is(.stepper, [data-repeats]) button');
      if (key && nameOf(key) === first.name) return;
      window.tapClock.nextGap = first.gap;
      tapAt(first.spot);
    },
    async go(address) {
      // Closing a dialog may change the address, so that must be over first.
      for (let dialog; (dialog = modal()); await still(4)) {
        await new Promise((resolve) => {
          dialog.addEventListener('close', resolve);
          dialog.close();
        });
      }
      location.hash = address;
    },
    /** Puts back what was stored. The page must then be loaded again. */
    async restore({ address, stored, drafts }) {
      const { tables, local } = JSON.parse(stored);
      await transact('readwrite', (store, name) => {
        store.clear();
        for (const row of tables[name]) store.put(row);
      });
      for (const [storage, items] of [
        [localStorage, local],
        [sessionStorage, JSON.parse(drafts)],
      ]) {
        storage.clear();
        Object.assign(storage, items);
      }
      history.replaceState(null, '', address || '#/');
    },
  };
}
