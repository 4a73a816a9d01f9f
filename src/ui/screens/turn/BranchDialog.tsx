import { useNavigate } from '@solidjs/router';
import { createSignal, untrack, type JSX } from 'solid-js';
import { branchCampaign } from '../../../campaign/file.ts';
import { rules } from '../../../data/rules.ts';
import { messageOf } from '../../../kernel/errors.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { addJournal, randomToken } from '../../../storage/journals.ts';
import { chooseCampaign } from '../../game/campaign.ts';
import { freeName } from '../../parts/backup.ts';
import { Toggle } from '../../parts/Choice.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { TextField } from '../../parts/Field.tsx';
import { db } from '../../parts/stored-journals.ts';
import { announce } from '../../parts/Toast.tsx';
import { useSheet } from './context.ts';

export default function BranchDialog(props: { onClose: () => void }): JSX.Element {
  const { live, turn } = useSheet();
  const navigate = useNavigate();
  const [name, setName] = createSignal(untrack(() => freeName(live.snapshot().journal.name, 'what if')));
  const [fresh, setFresh] = createSignal(false);
  const [error, setError] = createSignal<string>();
  let busy = false;
  const branch = async (): Promise<void> => {
    if (busy) return;
    busy = true;
    try {
      const wanted = { turn: turn(), name: name(), seed: fresh() ? randomToken() : undefined };
      const journal = branchCampaign(rules, live.snapshot().journal, wanted);
      chooseCampaign(await addJournal(db, journal));
      navigate('/');
      announce(`This is "${journal.name}" now. The original is under Campaigns.`);
    } catch (cause) {
      setError(messageOf(cause));
      busy = false;
    }
  };
  return (
    <Dialog title={`Branch from ${turnText(turn())}`} onClose={props.onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void branch();
        }}
      >
        <p>A what-if copy that stands at the start of this turn. The original stays as it is.</p>
        <TextField label="Name" value={name()} onInput={setName} error={error()} />
        <Toggle
          label="Fresh dice"
          hint="Otherwise the copy rolls what the original rolls."
          checked={fresh()}
          onChange={setFresh}
        />
        <button class="primary">Make the branch</button>
      </form>
    </Dialog>
  );
}
