import { createEffect, createMemo, createSignal, Index, on, onCleanup, Show, type JSX } from 'solid-js';
import { loadAudit } from '../../../campaign/load-audit.ts';
import { lineWords, logOf, type Audit, type LogLine, type LogTurn } from '../../../campaign/log.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { useGame } from '../../game/GameContext.tsx';
import { openCampaign, type LiveCampaign } from '../../game/campaign.ts';
import { turnOptions } from '../../game/turn-options.ts';
import { WithCampaign } from '../../game/WithCampaign.tsx';
import { Select } from '../../parts/Choice.tsx';
import { Dice } from '../../parts/Dice.tsx';
import { Page, Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { complain } from '../../parts/Toast.tsx';
import { LogExport } from './LogExport.tsx';
import './log.css';

/** Lines are drawn this many at a time, as the player scrolls. */
const BATCH = 40;

const FILTERS = [
  { value: undefined, label: 'What stands', keep: (line: LogLine) => !line.undone },
  { value: 'rolls', label: 'Every roll', keep: (line: LogLine) => line.rollNumber !== undefined },
  { value: 'all', label: 'All, undone too', keep: () => true },
];

function Line(props: { line: LogLine }): JSX.Element {
  const game = useGame();
  const words = createMemo(() => lineWords(game, props.line));
  return (
    <li classList={{ undone: props.line.undone || props.line.replaced }}>
      <small>{props.line.rollNumber && `#${props.line.rollNumber}`}</small>
      <div>
        <p>
          <span class="muted">{words().topic}:</span> <span class="log-text user-text">{words().text}</span>{' '}
          <Show when={props.line.undone || props.line.replaced}>
            <span class="badge">
              {props.line.setAside ? 'set aside' : props.line.undone ? 'undone' : 'replaced'}
            </span>
          </Show>
        </p>
        <Index each={words().details}>{(detail) => <small>{detail()}</small>}</Index>
      </div>
      <div class="row">
        <Index each={words().rolls}>{(roll) => <Dice roll={roll()} />}</Index>
      </div>
    </li>
  );
}

/** The first `count` lines of these turns. */
function firstLines(turns: readonly LogTurn[], count: number): LogTurn[] {
  let left = count;
  return turns.flatMap(({ turn, lines }) => {
    const taken = lines.slice(0, left);
    left -= taken.length;
    return taken.length > 0 ? [{ turn, lines: taken }] : [];
  });
}

function Journal(props: { live: LiveCampaign }): JSX.Element {
  const query = useQuery();
  const [count, setCount] = createSignal(BATCH);
  // Findings go by place, so those of an earlier journal are not shown beside a later one.
  const [audited, setAudited] = createSignal<{ replay: unknown; audit?: Audit }>();
  createEffect(() => {
    const { replay } = props.live.snapshot();
    if (replay.witnessing) loadAudit(replay).then((audit) => setAudited({ replay, audit }), complain);
  });
  const all = createMemo(() => {
    const [{ replay }, last] = [props.live.snapshot(), audited()];
    return logOf(replay, last?.replay === replay ? last.audit : undefined).reverse();
  });
  const turns = createMemo(() => {
    const keep = FILTERS.find(({ value }) => value === query.get('show'))?.keep ?? (() => true);
    const from = query.get('from');
    return all()
      .filter(({ turn }) => from === undefined || turn <= from)
      .map(({ turn, lines }) => ({ turn, lines: lines.filter(keep) }));
  });
  const more = (): boolean => turns().reduce((total, { lines }) => total + lines.length, 0) > count();
  createEffect(on(turns, () => setCount(BATCH), { defer: true }));
  const watch = (button: HTMLElement): void => {
    const observer = new IntersectionObserver(
      ([entry]) => entry?.isIntersecting && setCount((shown) => shown + BATCH),
      { rootMargin: '600px' },
    );
    observer.observe(button);
    onCleanup(() => observer.disconnect());
  };
  return (
    <>
      <div class="fields no-print">
        <Select<string | undefined>
          label="Back from"
          options={[
            { value: undefined, label: 'The latest turn' },
            ...turnOptions(all().map(({ turn }) => turn)),
          ]}
          value={query.get('from')}
          onChange={(from) => query.set({ from })}
        />
        <Select
          label="Show"
          options={FILTERS}
          value={query.get('show')}
          onChange={(show) => query.set({ show })}
        />
      </div>
      <Index each={firstLines(turns(), count())} fallback={<p class="muted">Nothing to show yet.</p>}>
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
              <Index each={turn().lines}>{(line) => <Line line={line()} />}</Index>
            </ol>
          </Section>
        )}
      </Index>
      <Show when={more() && count()} keyed>
        {(shown) => (
          <button ref={watch} type="button" class="no-print" onClick={() => setCount(shown + BATCH)}>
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
