import { createSignal, type JSX } from 'solid-js';

const MISSING = 'They could not be loaded. They are in licenses.txt, beside the app.';

/** Shown in the page, as an installed app has no way back from a plain file. */
export function Licences(): JSX.Element {
  const [text, setText] = createSignal('Loading…');
  fetch('./licenses.txt')
    .then((response) => (response.ok ? response.text() : MISSING))
    .then(setText, () => setText(MISSING));
  return <small class="user-text">{text()}</small>;
}
