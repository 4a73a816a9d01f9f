// A game's tables with edits, read again. The app downloads this only for a campaign that has corrections.
import { InputError } from '../../kernel/errors.ts';
import { memo } from '../../kernel/memo.ts';
import { entriesInPlay } from '../arrivals/correcting/in-play.ts';
import { readCharts } from '../charts/read-charts.ts';
import type { Corrector, Game, GameFiles } from '../game.ts';
import { loadGame, type Once } from '../load-game.ts';
import { applyEdits } from './apply.ts';
import { changesOf } from './changes.ts';
import type { Edit } from './edit.ts';
import { marksOf } from './find-marks.ts';
import { isSeries, withoutSeries } from './written.ts';

/** `printed` is the game of `files`, which include the series charts. */
export function corrector(printed: Game, files: GameFiles): Corrector {
  const filesOf = (game: Game): GameFiles => game.corrected ?? files;

  const parts: { inputs: readonly unknown[]; value: unknown }[] = [];
  const once: Once = <T>(inputs: readonly unknown[], work: () => T): T => {
    const known = parts.find(
      (part) => part.inputs.length === inputs.length && part.inputs.every((one, i) => one === inputs[i]),
    );
    if (known) return known.value as T;
    const value = work();
    parts.push({ inputs, value });
    return value;
  };

  function read(now: GameFiles): Game {
    const game = loadGame(withoutSeries(now), once);
    const series = Object.keys({ ...files, ...now }).some(
      (name) => isSeries(name) && now[name] !== files[name],
    );
    return {
      ...game,
      ...(series && { charts: readCharts(now) }),
      ...(printed.files && { files: printed.files }),
      correctable: printed.correctable,
      corrected: now,
      marks: marksOf(files, now),
    };
  }

  // Every tap folds the same corrections again, and the screens are redrawn for any other game value.
  const stepsFrom = memo((game: Game) =>
    memo(
      (edits: readonly Edit[]): Game | InputError => {
        try {
          const now = applyEdits(filesOf(game), edits);
          return now === filesOf(game) ? game : read(now);
        } catch (error) {
          if (error instanceof InputError) return error;
          throw error;
        }
      },
      (edits) => JSON.stringify(edits),
    ),
  );

  return {
    filesOf,
    inPlay: entriesInPlay(printed),
    edited: (game, edits) => stepsFrom(game)(edits),
    changes: (before, after, edits) => changesOf(filesOf(before), filesOf(after), edits),
  };
}
