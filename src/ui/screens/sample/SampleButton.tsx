import { useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { CAMPAIGN } from '../../../campaign/state.ts';
import { chooseCampaign } from '../../game/campaign.ts';
import { isSample } from '../../parts/sample.ts';
import { journalsOfKind } from '../../parts/stored-journals.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';

async function sampleId(): Promise<string> {
  const stored = journalsOfKind(CAMPAIGN).find(isSample);
  if (stored) return stored.id;
  const { storeSample } = await import('./store-sample.ts').catch((cause: unknown) => {
    throw new Error('The sample could not be downloaded. Check the connection, and reload.', { cause });
  });
  return storeSample();
}

/** Opens the sample campaign, which it makes if there is none. */
export function SampleButton(): JSX.Element {
  const navigate = useNavigate();
  const open = async (): Promise<void> => {
    chooseCampaign(await sampleId());
    navigate('/');
  };
  return <TaskButton task={open}>See a sample</TaskButton>;
}
