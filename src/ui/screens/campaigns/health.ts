// The list's check of each journal. It costs a hash of every event, so it waits until its line is in view.
import { createEffect, createMemo, createSignal, on, onCleanup, useContext, type Accessor } from 'solid-js';
import { sameJson } from '../../../kernel/hash.ts';
import { headOf } from '../../../kernel/journal.ts';
import type { JournalRow, Summary } from '../../../storage/database.ts';
import { keepSummary } from '../../../storage/manage.ts';
import { RegistryContext } from '../../parts/screen.ts';
import { db, unsavedWork } from '../../parts/stored-journals.ts';
import { examine, type Fault, type Health } from './examine.ts';

/** What was found whole since the page was loaded. */
const whole = new Map<string, Health>();

/** One check at a time, so that taps are heard between them. */
let queue = Promise.resolve();

interface Check {
  /** The `ref` of the journal's line. */
  readonly watch: (line: Element) => void;
  readonly done: Accessor<boolean>;
  /** Until the check is done, that of an earlier one, if the journal has not changed since. */
  readonly summary: Accessor<Summary | undefined>;
  readonly fault: Accessor<Fault | undefined>;
}

/** Checks a journal once it is in view, and again whenever it has changed. */
export function createCheck(row: Accessor<JournalRow>): Check {
  const { aidKinds } = useContext(RegistryContext);
  const [seen, setSeen] = createSignal(false);
  const [health, setHealth] = createSignal<Health>();
  const observer = new IntersectionObserver(
    (changes) => changes.some(({ isIntersecting }) => isIntersecting) && setSeen(true),
    { rootMargin: '50% 0px' },
  );
  onCleanup(() => observer.disconnect());
  const unsavedHead = (): string | undefined => {
    const held = unsavedWork().find(({ journal }) => journal.id === row().id);
    return held && headOf(held.journal);
  };
  const version = createMemo(() => [row().id, row().name, row().head, unsavedHead()].join());
  const kept = (): Summary | undefined => {
    const { summary, head } = row();
    return summary?.head === (unsavedHead() ?? head) ? summary : undefined;
  };
  createEffect(
    on([version, seen], ([key, inView]) => {
      setHealth(whole.get(key));
      if (!inView || whole.has(key)) return;
      let current = true;
      onCleanup(() => (current = false));
      const { id, summary } = row();
      queue = queue.then(async () => {
        const now = current && (await examine(id, aidKinds));
        if (!now || !current) return;
        setHealth(now);
        if (now.summary) whole.set(key, now);
        // It only saves waiting, so a full disk may refuse it.
        if (!sameJson(now.summary, summary)) keepSummary(db, id, now.summary).catch(() => undefined);
      });
    }),
  );
  return {
    watch: (line) => observer.observe(line),
    done: () => health() !== undefined,
    summary: () => (health() ? health()?.summary : kept()),
    fault: () => health()?.fault,
  };
}
