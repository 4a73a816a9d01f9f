// Two quick taps on one spot do what one does, whatever has come to lie under the second.

/** From the end of one tap to the start of the next. Events carry the finger's time, so a busy page is no matter. */
const QUICK_MS = 350;
/** A second tap this near is on the same spot, even across the edge of the first one's control. */
const JITTER_PX = 10;
/** On the first one's control, so is a tap this near. */
const FINGER_PX = 40;

const CONTROL = 'button, a, label, summary, input, select, textarea, [role="button"]';

interface Tap {
  readonly press: MouseEvent;
  readonly target: Element;
  /** Where its control lay before the tap acted. */
  readonly box: DOMRect | undefined;
  /** The control's name, if it counts its taps. */
  readonly counter: string | undefined;
  ended: number;
}

function tapOf(press: MouseEvent, target: Element): Tap {
  const control = target.closest(CONTROL);
  const counter = control?.closest('[data-repeats]')
    ? (control.getAttribute('aria-label') ?? control.textContent)
    : undefined;
  return { press, target, counter, box: control?.getBoundingClientRect(), ended: press.timeStamp };
}

function isEcho({ press, box, counter, ended }: Tap, second: Tap): boolean {
  const { clientX: x, clientY: y, timeStamp } = second.press;
  if (timeStamp - ended > QUICK_MS || (counter !== undefined && counter === second.counter)) return false;
  const onControl = !box || (x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
  return Math.hypot(x - press.clientX, y - press.clientY) <= (onControl ? FINGER_PX : JITTER_PX);
}

/**
 * Drops the second tap before any handler sees it, until `signal` aborts. Controls that count their taps, such
 * as a stepper or the digits of a number pad, stand inside an element with `data-repeats`.
 */
export function guardTaps(signal: AbortSignal): void {
  let last: Tap | undefined;
  let dropping = false;
  // A click from the keyboard or from assistive software has a `detail` of 0.
  const listen = (type: 'mousedown' | 'mouseup' | 'click', handle: (event: MouseEvent) => void): void =>
    addEventListener(type, (event) => event.detail > 0 && event.button === 0 && handle(event), {
      capture: true,
      signal,
    });
  listen('mousedown', (event) => {
    if (!(event.target instanceof Element)) return;
    const tap = tapOf(event, event.target);
    dropping = last !== undefined && isEcho(last, tap);
    if (!dropping) {
      last = tap;
      return;
    }
    event.stopImmediatePropagation();
    // A double click still selects a word, but nothing new takes the focus.
    if (tap.target !== last?.target || tap.target.closest('button')) event.preventDefault();
  });
  listen('mouseup', (event) => {
    if (last && !dropping) last.ended = event.timeStamp;
  });
  listen('click', (event) => {
    if (!dropping) return;
    dropping = false;
    event.stopImmediatePropagation();
    event.preventDefault();
  });
}
