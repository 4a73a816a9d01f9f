/// <reference types="vite/client" />
import type { TableSource } from '../kernel/table.ts';
import { SERIES } from '../ocs/corrections/edit.ts';
import type { GameFiles } from '../ocs/game.ts';

const sources = import.meta.glob<TableSource>(
  ['../../tables/ocs/*.yaml', '!**/{any-weather,counter-art,sequence}.yaml'],
  { eager: true, import: 'default' },
);

/** The series charts as they are written, for a campaign to correct. */
export const seriesFiles: GameFiles = Object.fromEntries(
  Object.entries(sources).map(([path, { content }]) => [
    SERIES + path.replace(/^.*\/|\.yaml$/g, ''),
    content,
  ]),
);
