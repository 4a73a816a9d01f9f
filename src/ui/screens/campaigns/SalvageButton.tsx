import type { JSX } from 'solid-js';
import { addJournal } from '../../../storage/journals.ts';
import { db } from '../../parts/stored-journals.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';
import type { Salvage } from './examine.ts';

export function SalvageButton(props: { salvage: Salvage; onDone?: () => void }): JSX.Element {
  const keep = async (): Promise<void> => {
    const { journal } = props.salvage;
    await addJournal(db, journal);
    props.onDone?.();
    announce(`Kept as "${journal.name}".`);
  };
  return <TaskButton task={keep}>Keep {props.salvage.text} as a copy</TaskButton>;
}
