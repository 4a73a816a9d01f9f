import { InputError } from '../kernel/errors.ts';
import { TableFaults } from '../kernel/table.ts';
import { plural } from '../kernel/text.ts';
import { parseGameFile, UNCHECKED } from '../ocs/game-file.ts';
import type { WholeGame } from '../ocs/game.ts';
import { loadOwnGame } from '../ocs/load-game.ts';
import { readBytes } from './files.ts';

export function readOwnGame(path: string): WholeGame {
  try {
    return loadOwnGame(parseGameFile(readBytes(path)));
  } catch (error) {
    if (!(error instanceof TableFaults)) throw error;
    const { code, faults } = error;
    const list = [`${path} has ${plural(faults.length, 'fault')}:`, ...faults].join('\n  ');
    throw new InputError(code, `${list}\n${UNCHECKED}`);
  }
}
