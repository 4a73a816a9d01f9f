// A line of the log as it reads when it is folded, and what it opens to.
import { chartName, chartSummary } from '../../../campaign/charts/words.ts';
import { lineWords, type LogLine } from '../../../campaign/log.ts';
import type { TurnRecord } from '../../../campaign/state.ts';
import { sequence } from '../../../data/sequence.table.ts';
import type { Roll } from '../../../kernel/dice.ts';
import { byId } from '../../../kernel/lists.ts';
import { withoutDirection } from '../../../kernel/text.ts';
import type { Game } from '../../../ocs/game.ts';

export interface LineText {
  /** What it is, whose, when and where. */
  readonly caption: string;
  readonly result: string;
  readonly working: readonly string[];
  readonly rolls: readonly Roll[];
}

/** The side that a game keeps by default goes unnamed, which will not do where its lines stand among another's. */
export const gameToWord = ({ game, settings }: TurnRecord): Game =>
  settings.sides.length > 1 ? { ...game, keep: [] } : game;

export function lineText(game: Game, line: LogLine): LineText {
  const { event } = line;
  const { topic, text, details, rolls } = lineWords(game, line);
  if (event.type !== 'chart') return { caption: topic, result: text, working: details, rolls };
  const name = chartName(event);
  const side = byId(game.sides, event.side)?.name;
  const phase = sequence.phases.find(({ id }) => id === event.phase)?.name;
  return {
    caption: [withoutDirection(event.place ?? ''), name, side, phase && `${phase} Phase`]
      .filter(Boolean)
      .join(' · '),
    result: chartSummary(event),
    working: [topic, text, ...details],
    rolls,
  };
}
