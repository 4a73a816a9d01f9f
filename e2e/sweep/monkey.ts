// A seeded monkey that runs in the page, as `window.monkey`, and finds its controls through `window.hands`.

export function installMonkey() {
  const FIELDS = 'textarea, select, input:not([type="checkbox"], [type="radio"], [type="file"], [readonly])';
  const NUMBERS = ['0', '1', '2', '3', '4', '7', '12', '2.5', '-1', '999999', '', 'x'];
  const WORDS = ['', ' ', '4', '2T', 'pz', '23 Pz Div', '12-4-3', '1 Aug 1942', '<b>&"', '=1+1', 'Волга 🐒'];
  const TEXTS = [...WORDS, '__proto__', '%', '(', 'long'.repeat(80), '2-5\t1\n6-8\t2\n9-12\t3'];
  const KEYS = ['1', '4', '6', '+', 'Enter', 'Backspace', 'Tab'];
  /** A crash screen, a value that is none, or a programming error that a form caught and shows. */
  const BROKEN =
    /screen cannot be shown|could not be loaded|undefined|NaN|Infinity|\[object |Cannot (read|access|destructure)|is not (a function|iterable)|Invalid (time|array)|call stack/;

  let exported;
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (file) => createObjectURL((exported = file));

  let state = 0;
  const below = (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (all) => all[below(all.length)];
  const modal = () => [...document.querySelectorAll('dialog[open]')].at(-1);
  const screen = (address) => /^\/(aids\/)?[^/?]*/.exec(address)?.[0];

  function type() {
    const fields = [...(modal() ?? document).querySelectorAll(FIELDS)];
    const field = pick(fields.filter((one) => !one.disabled && one.checkVisibility()));
    if (!field) return undefined;
    const label = field.labels[0]?.textContent ?? field.ariaLabel;
    field.focus({ preventScroll: true });
    if (field.matches('select')) field.selectedIndex = below(field.length);
    // A server is asked at once, so it is the test's own.
    else if (/address|link|server/i.test(label)) field.value = location.origin;
    else field.value = pick(field.inputMode ? NUMBERS : TEXTS);
    for (const kind of ['input', 'change']) field.dispatchEvent(new Event(kind, { bubbles: true }));
    return `type ${JSON.stringify(field.value.slice(0, 30))} into ${label}`;
  }

  /** What has not been tapped yet comes first, so that the monkey gets somewhere. */
  function tap(tapped) {
    const all = [...window.hands.families(String(below(1000)))].filter(
      ([, control]) => !control.closest('.shell-bar'),
    );
    const staying = all.filter(([, control]) => !control.matches('a, dialog, .dialog-head *'));
    const fresh = staying.filter(([family]) => !tapped.has(family));
    const [family, control] = pick([all, staying, fresh, fresh, fresh][below(5)]) ?? pick(all) ?? [];
    if (!control) return undefined;
    tapped.add(family);
    const name = (control.ariaLabel ?? control.textContent).slice(0, 40);
    return window.hands.press(control) && `tap "${name}"`;
  }

  function send() {
    window.hands.fill();
    const submit = (modal() ?? document).querySelector('form button:not([type])');
    return submit?.checkVisibility() && window.hands.press(submit) && `fill in and "${submit.textContent}"`;
  }

  function key() {
    const name = pick(KEYS);
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: name, bubbles: true }));
    return `key ${name}`;
  }

  async function back() {
    if (!window.navigation.canGoBack) return undefined;
    await new Promise((resolve) => {
      addEventListener('popstate', resolve, { once: true });
      history.back();
    });
    return 'Back';
  }

  const tapped = new Set();
  const MOVES = [...Array(12).fill(() => tap(tapped)), type, type, type, type, send, send, key, back];

  window.monkey = {
    /** Makes `count` moves on a screen, and returns to it after straying. Stops at the first fault. */
    async play({ seed, address, count }) {
      state = [...seed].reduce((sum, c) => (Math.imul(sum, 31) + c.charCodeAt(0)) >>> 0, 7);
      const trail = [];
      let strayed = 0;
      for (let i = 0; i <= count; i++) {
        strayed = screen(location.hash.slice(1)) === screen(address) ? 0 : strayed + 1;
        let move = `go to ${address}`;
        // A stray tap on these two would end the campaign that is under test.
        const leash = i === 0 || /^#\/(campaigns|new)/.test(location.hash) ? 0 : 2;
        if (strayed > leash) await window.hands.go(address);
        else move = i === 0 ? 'look' : ((await pick(MOVES)()) ?? tap(tapped));
        await window.hands.still(4);
        trail.push({ move, address: location.hash.slice(1) });
        const text = document.body.textContent;
        const broken = BROKEN.exec(text);
        if (broken) return { trail, fault: text.slice(Math.max(0, broken.index - 60), broken.index + 160) };
      }
      return { trail };
    },
    /** The text of the file that was last handed to the player, once. */
    takeFile() {
      const file = exported;
      exported = undefined;
      return file?.text();
    },
  };
}
