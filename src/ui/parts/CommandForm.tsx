import type { JSX, ParentProps } from 'solid-js';
import type { AnyEvent } from '../../kernel/journal.ts';
import type { Command } from '../../kernel/replay.ts';
import { Form } from './Form.tsx';
import type { Live } from './live.ts';

/** A form whose fields make one command. */
export function CommandForm<E extends AnyEvent, S>(
  props: ParentProps<{
    live: Live<E, S>;
    submit: string;
    command: () => Command<E, S>;
    onDone?: () => void;
    /** Offers to send the form and fill it in again. It is called in place of `onDone`. */
    onAnother?: () => void;
    /** Offers to remove the thing that the form changes. */
    remove?: Command<E, S>;
  }>,
): JSX.Element {
  const send = (command: Command<E, S>, then?: () => void): Promise<void> =>
    props.live.dispatch(command).then(then);
  return (
    <Form
      submit={props.submit}
      onSubmit={() => send(props.command(), props.onDone)}
      others={[
        props.onAnother && {
          label: `${props.submit}, then another`,
          work: () => send(props.command(), props.onAnother),
        },
        props.remove && {
          label: 'Delete',
          class: 'danger',
          ignoresFields: true,
          work: () => props.remove && send(props.remove, props.onDone),
        },
      ]}
    >
      {props.children}
    </Form>
  );
}
