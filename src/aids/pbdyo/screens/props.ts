import type { Live } from '../../../ui/parts/live.ts';
import { tables } from '../pbdyo.table.ts';
import { record } from '../rules/commands.ts';
import type { RosterEvent } from '../rules/events.ts';
import type { Force } from '../rules/force.ts';
import type { Roster } from '../rules/roster.ts';

export type LiveRoster = Live<RosterEvent, Roster | undefined>;

/** What every view of an open roster is given. */
export interface ForceProps {
  readonly live: LiveRoster;
  readonly force: Force;
}

export function send(live: LiveRoster, event: RosterEvent): void {
  void live.act(record(tables, event));
}
