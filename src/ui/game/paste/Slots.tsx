import { useNavigate } from '@solidjs/router';
import { createMemo, createSignal, For, Show, untrack, type JSX, type ParentProps } from 'solid-js';
import { byId, groupBy } from '../../../kernel/lists.ts';
import type { Game, GameFiles } from '../../../ocs/game.ts';
import { tableToPaste, type Pasted, type PasteTarget } from '../../../ocs/paste/paste.ts';
import { slotsOf, withExtraRoll, withRoomFor } from '../../../ocs/paste/slots.ts';
import { attempt } from '../../parts/attempt.ts';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { TextField } from '../../parts/Field.tsx';
import { Form } from '../../parts/Form.tsx';
import { BackLink, LinkRow } from '../../parts/Links.tsx';
import { Disclosure, Notice, Page, Section } from '../../parts/Page.tsx';
import type { Query } from '../../parts/query.ts';
import { PasteForm } from './PasteForm.tsx';

interface Tables {
  readonly files: GameFiles;
  readonly game: Game;
  /** The route of the screen that shows them. */
  readonly path: string;
}

function linkTo(path: string, values: Readonly<Record<string, string | undefined>>): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `${path}?${new URLSearchParams(given).toString()}`;
}

function NewRoll(props: Tables): JSX.Element {
  const navigate = useNavigate();
  const [name, setName] = createSignal('');
  const [side, setSide] = createSignal<string>();
  const next = (): void => {
    withExtraRoll(props.files, side(), name());
    navigate(linkTo(props.path, { roll: name().trim(), side: side() }));
  };
  return (
    <Disclosure summary="Add another roll">
      <Form submit="Paste its table" onSubmit={next}>
        <div class="fields">
          <TextField label="Name of the roll" placeholder="Random events" value={name()} onInput={setName} />
          <Select<string | undefined>
            label="Rolled by"
            options={[{ value: undefined, label: 'Neither side' }, ...optionsOf(props.game.sides)]}
            value={side()}
            onChange={setSide}
          />
        </div>
      </Form>
    </Disclosure>
  );
}

/** Every table that the game has or lacks, each a link to where it is pasted. */
export function SlotList(props: Tables): JSX.Element {
  const groups = createMemo(() => [...groupBy(slotsOf(props.files, props.game), ({ owner }) => owner)]);
  return (
    <>
      <div class="columns">
        <For each={[groups().slice(0, 1), groups().slice(1)]}>
          {(column) => (
            <div class="stack">
              <For each={column}>
                {([owner = 'Both sides', slots]) => (
                  <Section title={owner}>
                    <ul class="list">
                      <For each={slots}>
                        {({ file, part, zone, title, filled }) => (
                          <LinkRow href={`#${linkTo(props.path, { table: file, part, zone })}`}>
                            <span>{title}</span>
                            <Show when={!filled}>
                              <span class="badge">{zone ? 'none of its own' : 'missing'}</span>
                            </Show>
                          </LinkRow>
                        )}
                      </For>
                    </ul>
                  </Section>
                )}
              </For>
            </div>
          )}
        </For>
      </div>
      <div class="card">
        <NewRoll {...props} />
      </div>
    </>
  );
}

/** The table that an address names, as a value that is equal for the same one. */
export const slotKey = (query: Query): string | undefined =>
  (query.get('table') ?? query.get('roll')) &&
  ['table', 'part', 'zone', 'roll', 'side'].map((name) => query.get(name)).join();

function opened(
  { files, game }: Tables,
  query: Query,
): { files: GameFiles; target: PasteTarget; title: string } {
  const roll = query.get('roll');
  if (roll !== undefined) {
    const added = withExtraRoll(files, byId(game.sides, query.get('side'))?.id, roll);
    return { files: added.files, target: { file: added.file }, title: roll };
  }
  const target = { file: query.get('table') ?? '', part: query.get('part'), zone: query.get('zone') };
  const slot = slotsOf(files, game).find(
    ({ file, part, zone }) => file === target.file && part === target.part && zone === target.zone,
  );
  const roomy = slot ? withRoomFor(files, slot) : files;
  return { files: roomy, target, title: tableToPaste(roomy, game, target).title };
}

/** Pasting the table that the address names. Its children stand under the preview. */
export function SlotPage(
  props: ParentProps<
    Tables & {
      owner: string;
      query: Query;
      lead: string;
      actions?: (target: PasteTarget) => JSX.Element;
      onTake: (pasted: Pasted) => unknown;
    }
  >,
): JSX.Element {
  const { value, error } = untrack(() => attempt(() => opened(props, props.query)));
  return (
    <Page
      title={value ? `Paste: ${value.title}` : 'Paste a table'}
      lead={props.lead}
      actions={
        <>
          {value && props.actions?.(value.target)}
          <BackLink href={`#${props.path}`}>All tables</BackLink>
        </>
      }
    >
      <Show when={value} keyed fallback={<Notice tone="error">{error}</Notice>}>
        {({ files, target }) => (
          <PasteForm
            owner={props.owner}
            files={files}
            game={props.game}
            target={target}
            onTake={props.onTake}
          >
            {props.children}
          </PasteForm>
        )}
      </Show>
    </Page>
  );
}
