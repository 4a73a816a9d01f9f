// A first visit does without the sheet, the engine and the order of arrival until its set-up is usable.
import { lastGame } from '../../game/GameContext.tsx';
import { gameFrom } from '../../game/games.ts';
import { lazy } from '../../parts/lazy.ts';
import './arrivals/checklist.css';
import './sheet.css';
import './turn.css';

export const Sheet = lazy(async () => ({ default: (await import('./Sheet.tsx')).Sheet }));

/** Fetches ahead what a campaign of the last game needs. A failure shows when it is needed. */
export function loadSheet(): void {
  void Promise.allSettled([
    Sheet.preload(),
    import('../../../campaign/setup.ts'),
    gameFrom({ id: lastGame() }),
  ]);
}
