import { onCleanup } from 'solid-js';
import { figureInputs } from './keys.ts';

/** A digit goes to the pad's figure, wherever the focus is. Enter rolls, or else moves to the next figure. */
export function useKeyboard(rollButton: () => HTMLButtonElement | null | undefined): void {
  const onKey = (event: KeyboardEvent): void => {
    const { target, key } = event;
    const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (taken || !(target instanceof HTMLElement) || target.closest('dialog')) return;
    if (/^\d$/.test(key) && !target.matches('select, input:not([type="radio"], [type="checkbox"])')) {
      document.querySelector<HTMLElement>('.desk-figure.active input')?.focus();
    } else if (
      key === 'Enter' &&
      !event.repeat &&
      target.matches('.desk :is(.desk-form, .desk-dock) input')
    ) {
      const [roll, inputs] = [rollButton(), figureInputs()];
      if (roll && !roll.disabled) roll.click();
      else inputs[(inputs.findIndex((input) => input === target) + 1) % inputs.length]?.focus();
    }
  };
  addEventListener('keydown', onKey);
  onCleanup(() => removeEventListener('keydown', onKey));
}
