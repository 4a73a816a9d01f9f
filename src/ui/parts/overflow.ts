import { createSignal, onCleanup, onMount, type Accessor } from 'solid-js';

interface Overflow {
  readonly before: Accessor<boolean>;
  readonly after: Accessor<boolean>;
}

/** Whether a frame that scrolls sideways hides some of its content beyond either edge. */
export function createOverflow(frame: () => HTMLElement | undefined): Overflow {
  const [before, setBefore] = createSignal(false);
  const [after, setAfter] = createSignal(false);
  onMount(() => {
    const element = frame();
    if (!element) return;
    const measure = (): void => {
      setBefore(element.scrollLeft > 1);
      setAfter(element.scrollWidth - element.scrollLeft > element.clientWidth + 1);
    };
    // What the answer draws may resize the frame, which an observer must not do in its own callback.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    for (const part of [element, ...element.children]) observer.observe(part);
    element.addEventListener('scroll', measure);
    onCleanup(() => observer.disconnect());
  });
  return { before, after };
}
