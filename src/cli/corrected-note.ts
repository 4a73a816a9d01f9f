// The look-ups that have no cautions of their own say here that their tables are corrected.
import type { Command } from 'commander';
import { printable } from '../kernel/text.ts';
import { correctedTexts } from '../ocs/corrections/marks.ts';
import type { Game } from '../ocs/game.ts';
import type { Io, JsonFlag } from './io.ts';

const TABLES_READ: Readonly<Record<string, RegExp>> = {
  terrain: /^terrain-(combat|features)$/,
  move: /^terrain-(movement|features)$/,
  combat: /^(series\/(combat|surprise)|terrain-combat)$/,
  barrage: /^series\/barrage$/,
  unit: /(^|\/)rebuild$/,
};

export function noteCorrections(command: Command, io: Io, game: Game): void {
  const [text] = correctedTexts(game, (table) => TABLES_READ[command.name()]?.test(table) === true);
  if (text === undefined) return;
  command.hook(
    'postAction',
    () => void (command.opts<JsonFlag>().json ? io.err : io.out)(`  Note: ${printable(text)}\n`),
  );
}
