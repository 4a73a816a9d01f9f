import { createEffect, createMemo, createSignal, Index, on, onCleanup, Show, type JSX } from 'solid-js';
import { loadAudit } from '../../../campaign/verify/load-audit.ts';
import { logOf, type Audit, type LogLine } from '../../../campaign/log.ts';
import { recordOf } from '../../../campaign/state.ts';
import { byId } from '../../../kernel/lists.ts';
import { hasWords } from '../../../kernel/match.ts';
import { turnText, type Turn } from '../../../ocs/calendar.ts';
import type { Game } from '../../../ocs/game.ts';
import { openCampaign, type LiveCampaign } from '../../game/campaign.ts';
import { mySide } from '../../game/my-side.ts';
import { turnOptions } from '../../game/turn-options.ts';
import { WithCampaign } from '../../game/WithCampaign.tsx';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { TextField } from '../../parts/Field.tsx';
import { Page, Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { complain } from '../../parts/Toast.tsx';
import { useTypedText } from '../../parts/typed-text.ts';
import { EVERY_SIDE, FILTERS, passesSide, sideOfLine } from './filters.ts';
import { gameToWord, lineText } from './line-text.ts';
import { Line } from './Line.tsx';
import { LogExport } from './LogExport.tsx';
import './log.css';

/** Lines are drawn this many at a time, as the player scrolls. */
const BATCH = 40;

interface ShownTurn {
  readonly turn: Turn;
  readonly game: Game;
  readonly lines: readonly LogLine[];
}

/** The first `count` lines that pass, and whether there are more. It reads no further than that. */
function firstLines(
  turns: readonly ShownTurn[],
  keep: (game: Game, line: LogLine) => boolean,
  count: number,
): { turns: ShownTurn[]; more: boolean } {
  const shown: ShownTurn[] = [];
  let left = count;
  for (const turn of turns) {
    const lines = turn.lines.filter((line) => keep(turn.game, line));
    if (lines.length > 0 && left > 0) shown.push({ ...turn, lines: lines.slice(0, left) });
    left -= lines.length;
    if (left < 0) break;
  }
  return { turns: shown, more: left < 0 };
}

function matches(game: Game, line: LogLine, words: string): boolean {
  const { caption, result, working } = lineText(game, line);
  const side = byId(game.sides, sideOfLine(game, line))?.name ?? '';
  return hasWords([`#${line.rollNumber ?? ''}`, side, caption, result, ...working].join(' '), words);
}

function Journal(props: { live: LiveCampaign }): JSX.Element {
  const query = useQuery();
  const search = useTypedText('q');
  const [count, setCount] = createSignal(BATCH);
  // Findings go by place, so those of an earlier journal are not shown beside a later one.
  const [audited, setAudited] = createSignal<{ replay: unknown; audit?: Audit }>();
  createEffect(() => {
    const { replay } = props.live.snapshot();
    if (replay.witnessing) loadAudit(replay).then((audit) => setAudited({ replay, audit }), complain);
  });
  const all = createMemo((): ShownTurn[] => {
    const { replay } = props.live.snapshot();
    const last = audited();
    return logOf(replay, last?.replay === replay ? last.audit : undefined)
      .map((one) => ({ ...one, game: gameToWord(recordOf(replay.state, one.turn) ?? replay.state.current) }))
      .reverse();
  });
  const wanted = createMemo(() => ({
    keep: FILTERS.find(({ value }) => value === query.get('show'))?.keep ?? (() => true),
    from: query.get('from'),
    side: query.get('side'),
    words: search.typed().trim(),
  }));
  const shown = createMemo(() => {
    const { keep, from, side, words } = wanted();
    const passes = (game: Game, line: LogLine): boolean =>
      keep(line) && passesSide(game, line, side) && (words === '' || matches(game, line, words));
    return firstLines(
      all().filter(({ turn }) => from === undefined || turn <= from),
      passes,
      count(),
    );
  });
  createEffect(on(wanted, () => setCount(BATCH), { defer: true }));
  const watch = (button: HTMLElement): void => {
    const observer = new IntersectionObserver(
      ([entry]) => entry?.isIntersecting && setCount((drawn) => drawn + BATCH),
      { rootMargin: '600px' },
    );
    observer.observe(button);
    onCleanup(() => observer.disconnect());
  };
  return (
    <>
      <div class="log-filters no-print">
        <TextField
          label="Search the log"
          hideLabel
          type="search"
          placeholder="Search"
          value={search.typed()}
          onInput={search.type}
        />
        <Select<string | undefined>
          label="Back from"
          hideLabel
          options={[{ value: undefined, label: 'All turns' }, ...turnOptions(all().map(({ turn }) => turn))]}
          value={query.get('from')}
          onChange={(from) => query.set({ from })}
        />
        <Select
          label="Show"
          hideLabel
          options={FILTERS}
          value={query.get('show')}
          onChange={(show) => query.set({ show })}
        />
        <Select<string | undefined>
          label="Side"
          hideLabel
          options={[
            ...(mySide() ? [{ value: undefined, label: 'Mine, all attacks' }] : []),
            { value: EVERY_SIDE, label: 'Every side' },
            ...optionsOf(props.live.state().game.sides),
          ]}
          value={query.get('side') ?? (mySide() ? undefined : EVERY_SIDE)}
          onChange={(side) => query.set({ side })}
        />
      </div>
      <Index
        each={shown().turns}
        fallback={<p class="muted">{search.typed() ? 'Nothing matches.' : 'Nothing to show yet.'}</p>}
      >
        {(turn) => (
          <Section
            title={turnText(turn().turn)}
            actions={
              <a
                class="button quiet"
                href={`#/?turn=${turn().turn}`}
                aria-label={`Turn sheet of ${turnText(turn().turn)}`}
              >
                Turn sheet
              </a>
            }
          >
            <ol class="list log">
              <Index each={turn().lines}>
                {(line) => (
                  <Show when={line().n} keyed>
                    <Line scenario={props.live.state().setup.scenario} game={turn().game} line={line()} />
                  </Show>
                )}
              </Index>
            </ol>
          </Section>
        )}
      </Index>
      <Show when={shown().more && count()} keyed>
        {(drawn) => (
          <button ref={watch} type="button" class="no-print" onClick={() => setCount(drawn + BATCH)}>
            Show more
          </button>
        )}
      </Show>
    </>
  );
}

export default function Log(): JSX.Element {
  return (
    <Page title="Log" actions={<Show when={openCampaign()}>{(live) => <LogExport live={live()} />}</Show>}>
      <WithCampaign>{(live) => <Journal live={live} />}</WithCampaign>
    </Page>
  );
}
