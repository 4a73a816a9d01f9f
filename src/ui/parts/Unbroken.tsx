import { Index, type JSX } from 'solid-js';

/** A count with what it counts, such as `2 Pax`; or hyphenated values, such as `36-2-1`. */
const PHRASE = /((?:\b\d{1,2}x? )?\S{1,8}-\S{1,10}|\b\d{1,2}x? [A-Z]\S{0,14})/;

/** Game text in which a line never ends inside a figure, where it would be misread. */
export function Unbroken(props: { text: string }): JSX.Element {
  return (
    <Index each={props.text.split(PHRASE)}>
      {(part, i) => <span classList={{ unbroken: i % 2 === 1 }}>{part()}</span>}
    </Index>
  );
}
