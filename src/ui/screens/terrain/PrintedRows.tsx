import { Index, type JSX } from 'solid-js';
import type { Cell, Grid } from '../../../kernel/explain.ts';
import { combatGrid, movementGrid } from '../../../ocs/terrain/grids.ts';
import { useGame } from '../../game/GameContext.tsx';
import { useTerrain } from '../../game/use-terrain.ts';
import { GridTable } from '../../parts/GridTable.tsx';

type Read = readonly (Cell | undefined)[];

/** The rows of the printed tables that a terrain reads, where a campaign can correct them. */
export function PrintedRows(props: { movement: Read; combat: Read }): JSX.Element {
  const tables = useTerrain();
  const { grounds } = useGame().weather;
  const cut = (grid: Grid, cells: Read): Grid[] => {
    const rows = grid.rows.filter(({ label }) => cells.some((cell) => cell?.row === label));
    return rows.length > 0 ? [{ ...grid, rows, notes: [] }] : [];
  };
  return (
    <Index
      each={[
        ...cut(movementGrid(tables, grounds), props.movement),
        ...cut(combatGrid(tables, grounds), props.combat),
      ]}
    >
      {(grid) => <GridTable grid={grid()} />}
    </Index>
  );
}
