import { createSignal, Index, Show, type JSX } from 'solid-js';
import { plural } from '../../../kernel/text.ts';
import { Dialog } from '../../../ui/parts/Dialog.tsx';
import { Icon } from '../../../ui/parts/Icon.tsx';
import { Notice } from '../../../ui/parts/Page.tsx';
import { Working } from '../../../ui/parts/Working.tsx';
import type { Force } from '../rules/force.ts';
import { columnOf } from '../rules/roster.ts';
import { leftText, purseText } from '../words/force.ts';
import { problemText } from '../words/working.ts';
import { Reasons } from './reasons.ts';

export function Problems(props: { force: Force }): JSX.Element {
  return (
    <Show when={props.force.problems.length > 0}>
      <Notice tone="warn">
        <Index each={props.force.problems}>{(problem) => <p>{problemText(problem())}</p>}</Index>
      </Notice>
    </Show>
  );
}

export function Budget(props: { force: Force }): JSX.Element {
  const shares = (): { label: string; value: number }[] =>
    [...props.force.shares].map(([column, value]) => ({
      label: `Spent on the ${columnOf(props.force.roster, column).name} column`,
      value,
    }));
  return (
    <>
      <Reasons of={props.force.left} total={{ label: 'SPP left', value: props.force.left.value }} />
      <Show when={props.force.shares.size > 1}>
        <Working lines={shares()} />
      </Show>
    </>
  );
}

/** The points left and the verdict, which stay in view. The working is one tap away. */
export function Status(props: { force: Force; onAnswer: () => void }): JSX.Element {
  const [open, setOpen] = createSignal(false);
  const problems = (): number => props.force.problems.length;
  const questions = (): number => props.force.questions.filter(({ answer }) => answer === undefined).length;
  return (
    <div class="pbdyo-status">
      <button type="button" class="list-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span aria-live="polite">
          <strong class="big">{leftText(props.force.left.value)}</strong>{' '}
          <small>of {props.force.budget}</small>
          <small class="pbdyo-purses">
            {props.force.modules.map((module) => purseText(props.force.roster, module)).join(' · ')}
          </small>
        </span>
        <b class={`badge ${problems() > 0 ? 'bad' : 'good'}`}>
          <Icon name={problems() > 0 ? 'warn' : 'check'} />
          {problems() > 0 ? plural(problems(), 'problem') : 'Legal'}
        </b>
      </button>
      <Show when={questions() > 0}>
        <button
          type="button"
          class="quiet"
          aria-label={`Answer ${plural(questions(), 'question')}`}
          onClick={() => props.onAnswer()}
        >
          <span class="badge warn">
            <Icon name="ask" />
            {questions()}
          </span>
        </button>
      </Show>
      <Show when={open()}>
        <Dialog title="Budget" onClose={() => setOpen(false)}>
          <Problems force={props.force} />
          <Budget force={props.force} />
        </Dialog>
      </Show>
    </div>
  );
}
