import { Index, type JSX } from 'solid-js';
import { range } from '../../../kernel/lists.ts';
import { Segmented } from '../../../ui/parts/Choice.tsx';
import { Section } from '../../../ui/parts/Page.tsx';
import { CLASSES, MOST, type RosterEvent } from '../rules/events.ts';
import type { Question } from '../rules/questions.ts';
import { CLASS_NAMES } from '../words/force.ts';
import { send, type ForceProps } from './props.ts';

interface Form {
  readonly label: string;
  readonly answers: readonly { value: Question['answer']; label: string; event: RosterEvent }[];
}

function formOf(question: Question): Form {
  const { name } = question;
  switch (question.kind) {
    case 'class':
      return {
        label: `Class of the ${name}`,
        answers: CLASSES.map((value) => ({
          value,
          label: CLASS_NAMES[value],
          event: { type: 'class', counter: name, class: value },
        })),
      };
    case 'size':
      return {
        label: `Size of the ${name}`,
        answers: [false, true].map((half) => ({
          value: half,
          label: half ? 'Half-squad' : 'Squad',
          event: { type: 'size', counter: name, half },
        })),
      };
    case 'passengers':
      return {
        label: `Does the ${name} have a printed PP capacity?`,
        answers: [false, true].map((carries) => ({
          value: carries,
          label: carries ? 'Yes' : 'No',
          event: { type: 'passengers', vehicle: name, carries },
        })),
      };
    case 'availability':
      return {
        label: `Availability number of the ${name} in ${question.group}`,
        answers: range(1, MOST.availability).map((number) => ({
          value: number,
          label: String(number),
          event: { type: 'availability', group: question.group, weapon: name, number },
        })),
      };
  }
}

/** Asks for what the lists do not give, or our source has lost. */
export function Questions(props: ForceProps): JSX.Element {
  return (
    <Section title="From your counters and lists">
      <small>
        The lists rarely give a squad's class, and never say which vehicles carry passengers. Our source has
        also lost most availability numbers: the white figures beside weapons on the printed list.
      </small>
      <Index each={props.force.questions}>
        {(question) => (
          <Segmented
            label={formOf(question()).label}
            options={formOf(question()).answers}
            value={question().answer}
            onChange={(value) => {
              const answer = formOf(question()).answers.find((each) => each.value === value);
              if (answer) send(props.live, answer.event);
            }}
          />
        )}
      </Index>
    </Section>
  );
}
