import { describe, expect, it } from 'vitest';
import { loadGame } from '../../../src/ocs/load-game.ts';
import { pasteTable, tableToPaste } from '../../../src/ocs/paste/paste.ts';
import { slotsOf } from '../../../src/ocs/paste/slots.ts';
import { editedFiles } from '../../support/game-files.ts';

describe.each(['smolensk', 'third-winter', 'beyond-the-rhine'])('%s', (id) => {
  const files = editedFiles(id, (all) => {
    for (const name of Object.keys(all)) if (/arrivals|vocabulary|rebuild-types/.test(name)) delete all[name];
  });
  const game = loadGame(files);
  const slots = slotsOf(files, game).filter(({ filled }) => filled);

  it.each(slots)('takes its own $title back without a change', (slot) => {
    const { columns, rows } = tableToPaste(files, game, slot);
    const lines = [['', ...columns], ...rows.map(({ label, cells }) => [label, ...cells])];
    const pasted = pasteTable(files, game, slot, lines.map((cells) => cells.join('\t')).join('\n'));
    expect(pasted.rows).toHaveLength(rows.length);
    expect(pasted.edits).toEqual([]);
  });
});
