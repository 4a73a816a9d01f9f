import type { JSX, ParentProps } from 'solid-js';

/** Acts on the fields of its fold, dialog or page; or, while one holds a bad value, points to that one. */
export function SubmitButton(
  props: ParentProps<{
    class?: string;
    label?: string;
    disabled?: boolean;
    onClick: () => unknown;
  }>,
): JSX.Element {
  const submit = (event: MouseEvent & { currentTarget: HTMLElement }): void => {
    const bad = event.currentTarget
      .closest('details, dialog, main')
      ?.querySelector<HTMLInputElement>('input:invalid');
    if (bad) bad.reportValidity();
    else props.onClick();
  };
  return (
    <button
      type="button"
      class={props.class}
      aria-label={props.label}
      disabled={props.disabled}
      onClick={submit}
    >
      {props.children}
    </button>
  );
}
