import type { Live } from '../../../ui/parts/live.ts';
import type { Side, StarEvent } from '../rules/events.ts';
import type { Match } from '../rules/match.ts';
import type { Situation } from '../rules/setup.ts';

export interface MatchProps {
  live: Live<StarEvent, Match>;
}

export interface SituationProps extends MatchProps {
  situation: Situation;
}

export interface SheetProps extends SituationProps {
  side: Side;
}
