import { createSignal, onCleanup, onMount, Show, type JSX, type ParentProps } from 'solid-js';

const waiting = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;

function drawNext(): void {
  const [draw] = waiting;
  if (draw) {
    waiting.delete(draw);
    draw();
  }
  timer = waiting.size > 0 ? setTimeout(drawNext) : undefined;
}

/**
 * Draws its children in a task of their own, after those that were staged before, so that a tap can come between.
 * Stage a page from some point to its end, and it grows downwards. Once drawn, the children follow their inputs at once.
 */
export function Staged(props: ParentProps): JSX.Element {
  const [due, setDue] = createSignal(false);
  const draw = (): void => void setDue(true);
  onMount(() => {
    waiting.add(draw);
    timer ??= setTimeout(drawNext);
  });
  onCleanup(() => waiting.delete(draw));
  return <Show when={due()}>{props.children}</Show>;
}
