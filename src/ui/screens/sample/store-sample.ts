import { fetchReference } from '../../../data/on-demand.ts';
import { sample } from '../../../data/sample.table.ts';
import { randomToken, storeEntries } from '../../../storage/journals.ts';
import { wholeGame } from '../../game/games.ts';
import { SAMPLE } from '../../parts/sample.ts';
import { db } from '../../parts/stored-journals.ts';
import { playSample } from './play-sample.ts';

/** Makes the sample campaign, and gives its id. */
export async function storeSample(): Promise<string> {
  const [game, reference] = await Promise.all([wholeGame(sample.game), fetchReference(sample.game)]);
  const id = SAMPLE + randomToken();
  await storeEntries(db, { ...playSample(game, reference, randomToken()), id }, []);
  return id;
}
