import { useNavigate } from '@solidjs/router';
import { createMemo, Index, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { plural } from '../../../kernel/text.ts';
import { nearestUnits, searchUnits } from '../../../ocs/arrivals/search.ts';
import { indexOf } from '../../../ocs/arrivals/unit-index.ts';
import { subjectText } from '../../../ocs/arrivals/unit-words.ts';
import type { Subject } from '../../../ocs/arrivals/units.ts';
import { CounterFace } from '../../game/Counter.tsx';
import { createDraft } from '../../parts/draft.ts';
import { TextField } from '../../parts/Field.tsx';
import { Icon } from '../../parts/Icon.tsx';
import type { TypedText } from '../../parts/typed-text.ts';
import type { Inputs } from './inputs.ts';

/** A keystroke draws no more than a phone can show. */
const FIRST_MATCHES = 6;

export function SubjectList(props: { subjects: readonly Subject[]; inputs: Inputs }): JSX.Element {
  return (
    <ul class="arrivals-subjects">
      <Index each={props.subjects}>
        {(subject) => (
          <li>
            <a href={props.inputs.href({ unit: subject().key })}>
              <Show
                when={subject().kind !== 'formation' && subject().units[0]}
                fallback={<Icon name="counter" />}
              >
                {(unit) => <CounterFace unit={unit()} />}
              </Show>
              <span>
                <strong>{subject().name}</strong>{' '}
                <small>{subjectText(props.inputs.schedule, subject())}</small>
              </span>
            </a>
          </li>
        )}
      </Index>
    </ul>
  );
}

/** Enter opens the best match. The index is made on focus, so that the first keystroke need not wait for it. */
export function SearchBox(props: { search: TypedText; inputs: Inputs }): JSX.Element {
  const navigate = useNavigate();
  const open = (event: Event): void => {
    event.preventDefault();
    const [best] = searchUnits(props.inputs.schedule, props.search.typed(), 1);
    if (!best) return;
    const path = props.inputs.href({ unit: best.key }).slice('#'.length);
    props.search.save();
    // The router keeps only the last of two moves made in one task, and Back should find the search.
    setTimeout(() => navigate(path));
  };
  return (
    <form
      class="arrivals-search"
      role="search"
      onSubmit={open}
      onFocusIn={() => indexOf(props.inputs.schedule)}
      onFocusOut={() => props.search.save()}
    >
      <TextField
        type="search"
        label="Find a unit"
        hideLabel
        placeholder="Find a unit or type"
        value={props.search.typed()}
        onInput={props.search.type}
      />
    </form>
  );
}

export function SearchResults(props: { search: TypedText; inputs: Inputs }): JSX.Element {
  const text = createMemo(() => props.search.typed().trim());
  const [inFull, setInFull] = createDraft('arrivals.search-in-full', v.string(), '');
  const matches = createMemo(() => (text() ? searchUnits(props.inputs.schedule, text(), Infinity) : []));
  const shown = createMemo(() => {
    if (text() && matches().length === 0) return nearestUnits(props.inputs.schedule, text());
    return inFull() === text() ? matches() : matches().slice(0, FIRST_MATCHES);
  });
  return (
    <section class="stack tight" classList={{ 'sr-only': !text() }} aria-label="Search results">
      <p class="muted" role="status">
        {text() &&
          (matches().length > 0
            ? plural(matches().length, 'match', 'matches')
            : 'No unit has that name. The nearest are:')}
      </p>
      <SubjectList subjects={shown()} inputs={props.inputs} />
      <Show when={matches().length > shown().length}>
        <button type="button" onClick={() => setInFull(text())}>
          Show all {matches().length}
        </button>
      </Show>
    </section>
  );
}
