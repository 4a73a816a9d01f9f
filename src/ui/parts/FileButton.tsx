import type { JSX, ParentProps } from 'solid-js';

/** A button that asks for a file. */
export function FileButton(
  props: ParentProps<{
    /** Its name, where the text alone would not say that it takes a file. */
    label?: string;
    onFile: (file: File | undefined) => void;
  }>,
): JSX.Element {
  let picker: HTMLInputElement | undefined;
  return (
    <>
      <button type="button" aria-label={props.label} onClick={() => picker?.click()}>
        {props.children}
      </button>
      <input
        ref={(input) => (picker = input)}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          props.onFile(currentTarget.files?.[0]);
          // Or the same file could not be chosen twice running.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
