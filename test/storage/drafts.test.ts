import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { openDrafts, readDraft, writeDraft } from '../../src/ui/parts/draft-store.ts';

class Store {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}

/** Loads the page in a new tab, or again in the one given. */
function load(tab = new Store()) {
  vi.stubGlobal('sessionStorage', tab);
  openDrafts();
  return tab;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('localStorage', new Store());
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('a draft', () => {
  it('outlasts the closing of the app, unless it was cleared', () => {
    load();
    writeDraft('note', 'Hold Orel');
    writeDraft('battle', { attack: '24' });
    writeDraft('note', undefined);
    load();
    expect([readDraft('note'), readDraft('battle')]).toEqual([undefined, { attack: '24' }]);
  });

  it('is not changed, cleared or brought in by another tab', () => {
    const first = load();
    writeDraft('note', 'Hold Orel');
    writeDraft('loss', 2);
    load();
    writeDraft('note', 'Rain');
    writeDraft('loss', undefined);
    writeDraft('battle', 24);
    load(first);
    expect(['note', 'loss', 'battle'].map(readDraft)).toEqual(['Hold Orel', 2, undefined]);
  });

  it('is dropped after 30 days, and other settings are not', () => {
    localStorage.setItem('adjutant.game', 'smolensk');
    load();
    writeDraft('note', 'Hold Orel');
    vi.advanceTimersByTime(29 * 86_400_000);
    load();
    expect(readDraft('note')).toBe('Hold Orel');
    vi.advanceTimersByTime(2 * 86_400_000);
    load();
    expect(Object.keys(localStorage)).toEqual(['adjutant.game']);
  });

  it('gives way to newer ones when there are too many', () => {
    load();
    for (const name of ['a', 'b', 'c']) {
      writeDraft(name, name.repeat(100_000));
      vi.advanceTimersByTime(1000);
    }
    load();
    expect(['a', 'b', 'c'].filter(readDraft)).toEqual(['b', 'c']);
  });
});
