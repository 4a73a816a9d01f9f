import { createEffect, createSignal, createUniqueId, on, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { clamp } from '../../kernel/lists.ts';
import { withoutDirection } from '../../kernel/text.ts';
import { numberWithin } from './bounds.ts';
import { IconButton } from './Icon.tsx';

export function TextField(props: {
  label: string;
  hideLabel?: boolean;
  value: string;
  onInput: (value: string) => void;
  hint?: string;
  error?: string;
  placeholder?: string;
  multiline?: boolean;
  type?: 'text' | 'search';
  inputMode?: 'numeric' | 'decimal';
  autofocus?: boolean;
}): JSX.Element {
  const id = createUniqueId();
  return (
    <div class="field">
      <label for={id} classList={{ 'sr-only': props.hideLabel }}>
        {props.label}
      </label>
      <Dynamic
        component={props.multiline ? 'textarea' : 'input'}
        id={id}
        type={props.multiline ? undefined : (props.type ?? 'text')}
        inputMode={props.inputMode}
        autocomplete="off"
        autofocus={props.autofocus}
        placeholder={props.placeholder}
        value={props.value}
        aria-invalid={props.error ? true : undefined}
        aria-describedby={`${id}-help`}
        onInput={({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
          // A name or a label goes into the app's own sentences; a note stands apart.
          props.onInput(props.multiline ? value : withoutDirection(value))
        }
      />
      <small id={`${id}-help`} classList={{ 'error-text': Boolean(props.error) }} aria-live="polite">
        {props.error ?? props.hint}
      </small>
    </div>
  );
}

/** A number, stepped or typed. `onChange` hears only of good values; a bad one gets a message instead. */
export function Stepper(props: {
  label: string;
  hideLabel?: boolean;
  value: number;
  min: number;
  max: number;
  /** What the buttons add; 1 unless given. */
  step?: number;
  /** Whether a typed value may have decimals. */
  decimals?: boolean;
  /** Reports a typed value only on Enter or on leaving the field, for where each change is an undo step. */
  whenDone?: boolean;
  onChange: (value: number) => void;
}): JSX.Element {
  const id = createUniqueId();
  // What is being typed, which stays as typed (`1.`, or nothing yet) until the field is left.
  const [typed, setTyped] = createSignal<string>();
  const parse = (text: string): number | undefined => numberWithin(text, props);
  const bad = (): boolean => (typed() ?? '') !== '' && typed() !== '-' && parse(typed() ?? '') === undefined;
  const pending = (): number | undefined => (props.whenDone ? parse(typed() ?? '') : undefined);
  const current = (): number => pending() ?? props.value;
  const nudge = (sign: number): void => {
    const from = current();
    setTyped(undefined);
    props.onChange(clamp(from + sign * (props.step ?? 1), props.min, props.max));
  };
  const rule = (): string =>
    `Give a ${props.decimals ? '' : 'whole '}number from ${props.min} to ${props.max}.`;
  let input: HTMLInputElement | undefined;
  // Typing 200 passes through 20. If 200 is too much, the value goes back to this one, and not to 20.
  let before = 0;
  const type = (text: string): void => {
    const value = parse(setTyped(text));
    if (props.whenDone) return;
    if (value !== undefined) props.onChange(value);
    else if (bad() && props.value !== before) props.onChange(before);
  };
  const finish = (): void => {
    if (bad()) return;
    const value = current();
    setTyped(undefined);
    if (value !== props.value) props.onChange(value);
  };
  createEffect(() => input?.setCustomValidity(bad() ? rule() : ''));
  createEffect(
    on(
      () => props.value,
      () => document.activeElement !== input && setTyped(undefined),
    ),
  );
  return (
    <div class="field">
      <label for={id} classList={{ 'sr-only': props.hideLabel }}>
        {props.label}
      </label>
      {/* The buttons leave the focus in a half-typed field, so that they step from what is typed. */}
      <div
        class="stepper"
        data-repeats
        onMouseDown={(event) => event.target !== input && pending() !== undefined && event.preventDefault()}
      >
        <IconButton
          icon="minus"
          label={`Less: ${props.label}`}
          disabled={current() <= props.min}
          onClick={() => nudge(-1)}
        />
        <input
          ref={(element) => (input = element)}
          id={id}
          inputMode={props.min < 0 ? 'text' : props.decimals ? 'decimal' : 'numeric'}
          autocomplete="off"
          value={typed() ?? String(props.value)}
          aria-invalid={bad() ? true : undefined}
          onFocus={(event) => {
            before = props.value;
            event.currentTarget.select();
          }}
          onBlur={finish}
          enterkeyhint={props.whenDone ? 'done' : undefined}
          onKeyDown={(event) => props.whenDone && event.key === 'Enter' && finish()}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <IconButton
          icon="plus"
          label={`More: ${props.label}`}
          disabled={current() >= props.max}
          onClick={() => nudge(1)}
        />
      </div>
      <Show when={bad()}>
        <small class="error-text" role="alert">
          {rule()} It is still {props.value}.
        </small>
      </Show>
    </div>
  );
}
