// An errata set: a campaign's corrections as a small file, which another campaign of that game can take.
import * as v from 'valibot';
import { InputError } from '../../kernel/errors.ts';
import { faultText, plainMessage } from '../../kernel/issue-words.ts';
import { applyEdits } from '../../ocs/corrections/apply.ts';
import { editSchema, type TableChange } from '../../ocs/corrections/edit.ts';
import { parseYamlFile } from '../../ocs/game-file.ts';
import type { Game } from '../../ocs/game.ts';
import type { Campaign } from '../state.ts';
import { MAX_WHY_LENGTH, MOST_CORRECTIONS, previewOf, type Draft } from './commands.ts';
import { correctorOf, inForce } from './in-force.ts';

const FORMAT = 1;

const schema = v.object({
  errata: v.literal(FORMAT),
  game: v.string(),
  corrections: v.pipe(
    v.array(
      v.object({
        why: v.optional(v.pipe(v.string(), v.maxLength(MAX_WHY_LENGTH))),
        edits: v.array(editSchema),
      }),
    ),
    v.maxLength(MOST_CORRECTIONS, `a set can have at most ${MOST_CORRECTIONS}`),
  ),
});

export function formatErrata({ game, current }: Campaign): string {
  const corrections = inForce(current).map(({ why, edits }) => ({ why, edits }));
  return `${JSON.stringify({ errata: FORMAT, game: game.id, corrections }, null, 2)}\n`;
}

/** The corrections in a file's text or bytes, as JSON or YAML. Those of another game are refused. */
export function readErrata(content: string | Uint8Array, game: Game): Draft[] {
  const file = parseYamlFile(content, {
    noun: 'errata set',
    key: 'errata',
    lacks: 'it lacks the line "errata: 1"',
  });
  if (typeof file.errata === 'number' && file.errata > FORMAT)
    throw new InputError('newer-format', 'This errata set was made by a newer Adjutant. Update to use it.');
  const read = v.safeParse(schema, file, { message: plainMessage });
  if (!read.success)
    throw new InputError('bad-errata', `This errata set cannot be read: ${faultText(read.issues[0])}.`);
  if (read.output.game === game.id) return read.output.corrections;
  throw new InputError(
    'other-game',
    `These errata are for "${read.output.game}", and this is a campaign of ${game.name}.`,
  );
}

/** What one correction of a set would do. With no changes and no fault, the tables have it already. */
export interface ErratumPreview extends Draft {
  readonly changed: readonly TableChange[];
  readonly fault?: string;
}

/** Whether these would, all told, leave the tables as they are, though one of them overwrites another. */
function comeToNothing(game: Game, drafts: readonly Draft[]): boolean {
  const files = correctorOf(game).filesOf(game);
  try {
    return (
      applyEdits(
        files,
        drafts.flatMap(({ edits }) => edits),
      ) === files
    );
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function previewErrata(campaign: Campaign, drafts: readonly Draft[]): ErratumPreview[] {
  let pending: Game | undefined;
  return drafts.map((draft, i) => {
    if (comeToNothing(pending ?? campaign.game, drafts.slice(i))) return { ...draft, changed: [] };
    try {
      const { game, changed } = previewOf(campaign, draft.edits, pending);
      pending = game;
      return { ...draft, changed };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...draft, changed: [], fault: error.message };
    }
  });
}

/** Those that will be made. */
export const takenOf = (previews: readonly ErratumPreview[]): ErratumPreview[] =>
  previews.filter(({ changed }) => changed.length > 0);
