// Drawing a heavy page in stages, each in a task of its own, so that a tap can come between any two.
import { createSignal, onCleanup, onMount, Show, type Accessor, type JSX, type ParentProps } from 'solid-js';

/** A stage that takes longer is painted before the next. Quicker ones share a frame. */
const SLOW_MS = 8;

const waiting = new Set<() => void>();
let running = false;

function drawNext(): void {
  const [draw] = waiting;
  running = draw !== undefined;
  if (!draw) return;
  const start = performance.now();
  waiting.delete(draw);
  draw();
  if (performance.now() - start > SLOW_MS) requestAnimationFrame(() => setTimeout(drawNext));
  else setTimeout(drawNext);
}

/** Becomes true after the stages that were made before it, and stays so. */
export function createStage(): Accessor<boolean> {
  const [due, setDue] = createSignal(false);
  const draw = (): void => void setDue(true);
  onMount(() => {
    waiting.add(draw);
    if (!running) setTimeout(drawNext);
    running = true;
  });
  onCleanup(() => waiting.delete(draw));
  return due;
}

/** Stage a page from some point to its end, and it only grows downwards. Once drawn, it follows its inputs at once. */
export function Staged(props: ParentProps): JSX.Element {
  const due = createStage();
  return <Show when={due()}>{props.children}</Show>;
}
