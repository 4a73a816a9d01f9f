import { useNavigate } from '@solidjs/router';
import { Show, type JSX } from 'solid-js';
import type { Journal } from '../../../kernel/journal.ts';
import { addJournal } from '../../../storage/journals.ts';
import { chooseCampaign } from '../../game/campaign.ts';
import { setMySide } from '../../game/my-side.ts';
import { Notice } from '../../parts/Page.tsx';
import { db } from '../../parts/stored-journals.ts';
import { SubmitButton } from '../../parts/SubmitButton.tsx';
import type { Task } from '../../parts/task.ts';

/** Stores the campaign that `make` gives, and opens it. `clear` drops the form's draft. */
export function StartBar(props: {
  task: Task;
  mySide?: string;
  /** The route that opens, if not the turn sheet. */
  next?: string;
  make: () => Journal | Promise<Journal>;
  clear: () => void;
}): JSX.Element {
  const navigate = useNavigate();
  const begin = async (): Promise<void> => {
    const [clear, mySide, next = '/'] = [props.clear, props.mySide, props.next];
    const id = await addJournal(db, await props.make());
    if (mySide) setMySide(id, mySide);
    chooseCampaign(id);
    navigate(next);
    clear();
    window.scrollTo(0, 0);
  };
  return (
    <div class="action-bar">
      <Show when={props.task.error()}>{(message) => <Notice tone="error">{message()}</Notice>}</Show>
      <a class="button" href="#/campaigns">
        Import
      </a>
      <SubmitButton class="primary" onClick={() => props.task.run(begin)}>
        Start campaign
      </SubmitButton>
    </div>
  );
}
