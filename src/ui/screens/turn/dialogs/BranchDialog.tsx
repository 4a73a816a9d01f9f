import { useNavigate } from '@solidjs/router';
import { createSignal, type JSX } from 'solid-js';
import * as v from 'valibot';
import { branchCampaign } from '../../../../campaign/file.ts';
import { turnText } from '../../../../ocs/calendar.ts';
import { addJournal, randomToken } from '../../../../storage/journals.ts';
import { checkFreeName } from '../../../../storage/manage.ts';
import { chooseCampaign } from '../../../game/campaign.ts';
import { freeName } from '../../../parts/backup.ts';
import { Toggle } from '../../../parts/Choice.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { TextField } from '../../../parts/Field.tsx';
import { Form } from '../../../parts/Form.tsx';
import { db, journalsOfKind } from '../../../parts/stored-journals.ts';
import { announce } from '../../../parts/Toast.tsx';
import { useSheet } from '../context.ts';

export default function BranchDialog(props: { onClose: () => void }): JSX.Element {
  const { live, turn } = useSheet();
  const navigate = useNavigate();
  const [name, setName, clearName] = createDraft(
    () => `branch.${live.snapshot().journal.id}`,
    v.string(),
    () => freeName(live.snapshot().journal.name, 'what if'),
  );
  const [fresh, setFresh] = createSignal(true);
  const branch = async (): Promise<void> => {
    const taken = journalsOfKind(live.kind.id).map((row) => row.name);
    const journal = branchCampaign(live.state().game, live.snapshot().journal, {
      turn: turn(),
      name: checkFreeName(name(), taken),
      lineage: randomToken(),
      seed: fresh() ? randomToken() : undefined,
    });
    const id = await addJournal(db, journal);
    props.onClose();
    clearName();
    chooseCampaign(id);
    navigate('/');
    announce(`This is "${journal.name}" now. The original is under Campaigns.`);
  };
  return (
    <Dialog title={`Branch from ${turnText(turn())}`} onClose={props.onClose}>
      <Form submit="Make the branch" onSubmit={branch}>
        <p>
          A what-if: a campaign of its own, which stands at the start of this turn. The original stays as it
          is.
        </p>
        <TextField label="Name" value={name()} onInput={setName} />
        <Toggle
          label="Fresh dice"
          hint="Otherwise it rolls what the original rolls, and so gives away the dice to come."
          checked={fresh()}
          onChange={setFresh}
        />
      </Form>
    </Dialog>
  );
}
