// A device's side of a shared campaign. It carries taps, which are any JSON values, and signed rolls.
import type { HocuspocusProvider } from '@hocuspocus/provider';
import type { SignedRoll } from '../kernel/signed-roll.ts';
import { isSignedBy } from '../kernel/witnessed.ts';
import { askRoll } from './ask-roll.ts';
import { connect, type Connection, type SocketClass } from './connection.ts';
import { Holding } from './holding.ts';
import { readLink, type Link } from './link.ts';
import { presenceState, readPresence, type Presence } from './presence.ts';
import { readRollEntry, rollEntry, ROLLS, TAPS } from './protocol.ts';
import { SharingError } from './refusals.ts';
import { sealer, type Sealer } from './seal.ts';

/** One piece at a time, with a pause after it, stays within the server's limits on size and rate. */
const PIECE_BYTES = 250_000;
const PAUSE_MS = 20;
const RETRY_MS = { first: 500, longest: 15_000 };

export interface RoomStatus {
  /** `sent`: this device has all that the room has, and the server has stored all of this device's. */
  readonly state: 'connecting' | 'sending' | 'sent' | 'offline' | 'refused';
  /** The taps not known to be on the server. Until a first connection, that is all that were offered. */
  readonly unsent: number;
  readonly refusal?: SharingError;
}

export interface RoomOptions {
  /** Taps that were neither offered nor heard before, in any order. A member may have made them up. */
  readonly onTaps?: (taps: unknown[]) => void;
  /** The same for rolls. Each is signed by the key that it names, which may be anyone's. */
  readonly onRolls?: (rolls: SignedRoll[]) => void;
  readonly onStatus?: (status: RoomStatus) => void;
  /** The others who are connected. */
  readonly onPresence?: (others: Presence[]) => void;
  /** In Node, `NodeSocket`. */
  readonly socket?: SocketClass;
}

/** Connects at once, and again after any break but a refusal. */
export class Room {
  readonly link: Link;
  readonly #options: RoomOptions;
  readonly #sealers: Readonly<Record<'taps' | 'presence', Sealer>>;
  readonly #taps: Holding<unknown>;
  readonly #rolls: Holding<SignedRoll>;
  /** By key and hash. */
  readonly #drawn = new Map<string, SignedRoll[]>();
  #status: RoomStatus = { state: 'connecting', unsent: 0 };
  #connection: Connection | undefined;
  /** Why the last connection ended, until another has caught up. */
  #failure: SharingError | undefined;
  #failures = 0;
  #closed = false;
  #me: object = {};
  #waiting: ((failure?: SharingError) => void)[] = [];
  #pause: ReturnType<typeof setTimeout> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(link: string, options: RoomOptions = {}) {
    this.link = readLink(link);
    this.#options = options;
    this.#sealers = { taps: sealer(this.link.key, 'taps'), presence: sealer(this.link.key, 'presence') };
    this.#taps = new Holding(this.#sealers.taps.open);
    this.#rolls = new Holding((name, value) => {
      const roll = readRollEntry(this.link.room, name, value);
      return roll && isSignedBy(roll.key, roll) ? roll : undefined;
    });
    // Sealing a long journal takes seconds, which must not count against the server's time to answer.
    this.#retry = setTimeout(() => this.retry());
  }

  get status(): RoomStatus {
    return this.#status;
  }

  /** Adds to what this device has. Whatever of it the room lacks, or ever loses, is sent. */
  offer(taps: readonly unknown[], rolls: readonly SignedRoll[] = []): void {
    for (const tap of taps) this.#taps.hold(this.#sealers.taps.seal(tap));
    for (const roll of rolls) if (roll.room === this.link.room) this.#holdRoll(roll);
    this.#advance();
  }

  setPresence(me: Presence): void {
    this.#me = presenceState(this.#sealers.presence, me);
    this.#connection?.provider.awareness?.setLocalState(this.#me);
  }

  /** Resolves once the state is `sent`. With no connection it tries one, and rejects with a `SharingError` if that fails. */
  settled(): Promise<void> {
    if (this.#closed) return Promise.reject(new SharingError('offline'));
    return new Promise((resolve, reject) => {
      this.#waiting.push((failure) => (failure ? reject(failure) : resolve()));
      this.retry();
      this.#advance();
    });
  }

  /** The roll for the declaration with this hash, signed by the server's accepted `key`. It is always the same one. */
  async roll(hash: string, key: string): Promise<SignedRoll> {
    if (this.link.readOnly) throw new SharingError('read-only');
    // Before it draws, the server gets back any rolls that it has lost.
    if (!this.#signed(hash, key)) await this.settled();
    const known = this.#signed(hash, key);
    if (known) return known;
    if (!this.#connection) throw new SharingError('offline');
    const roll = await askRoll(this.#connection.provider, hash, key);
    if (this.#holdRoll(roll)) this.#options.onRolls?.([roll]);
    this.#advance();
    return roll;
  }

  /** Connects without waiting, after a break or a refusal. */
  retry(): void {
    if (this.#connection || this.#closed) return;
    clearTimeout(this.#retry);
    this.#connection = connect(this.link, this.#options.socket, (cause) => this.#ended(cause));
    this.#listen(this.#connection.provider);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    clearTimeout(this.#pause);
    this.#connection?.close();
    this.#connection = undefined;
    this.#release(new SharingError('offline'));
  }

  /** An offered roll comes from a journal, where a member may have forged it. */
  #signed(hash: string, key: string): SignedRoll | undefined {
    return this.#drawn.get(key + hash)?.find((roll) => isSignedBy(key, roll));
  }

  #holdRoll(roll: SignedRoll): boolean {
    this.#drawn.set(roll.key + roll.hash, [...(this.#drawn.get(roll.key + roll.hash) ?? []), roll]);
    return this.#rolls.hold(rollEntry(roll));
  }

  #listen(provider: HocuspocusProvider): void {
    const { document, awareness } = provider;
    const watch = <Item>(name: string, holding: Holding<Item>, tell: (items: Item[]) => void): void => {
      const map = document.getMap(name);
      provider.on('synced', () => holding.compare(map));
      map.observe(({ keysChanged, transaction }) => {
        if (transaction.origin === this) return;
        const arrived = holding.compare(map, keysChanged as Set<string>);
        if (arrived.length > 0) tell(arrived);
      });
    };
    watch(TAPS, this.#taps, (taps) => this.#options.onTaps?.(taps));
    watch(ROLLS, this.#rolls, (rolls) => {
      for (const roll of rolls) this.#holdRoll(roll);
      this.#options.onRolls?.(rolls);
    });
    const advance = (): void => queueMicrotask(() => this.#advance());
    document.on('update', advance);
    provider.on('synced', advance).on('unsyncedChanges', advance);
    awareness?.setLocalState(this.#me);
    provider.on('awarenessChange', () => {
      if (this.#closed) return;
      const others = [...(awareness?.getStates() ?? [])].filter(([id]) => id !== document.clientID);
      this.#options.onPresence?.(
        others.flatMap(([, state]) => readPresence(this.#sealers.presence, state) ?? []),
      );
    });
  }

  #ended(cause: SharingError): void {
    this.#connection = undefined;
    this.#failure = cause;
    this.#taps.disconnected();
    this.#rolls.disconnected();
    if (cause.code === 'offline') {
      const wait = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
      // Spread out, so that after a loss one device puts the taps back and not all of them.
      this.#retry = setTimeout(() => this.retry(), wait * (0.5 + Math.random()));
    }
    this.#release(cause);
    this.#options.onPresence?.([]);
    this.#advance();
  }

  /** Sends the next piece if one is due, and reports where things stand. */
  #advance(): void {
    if (this.#closed) return;
    const provider = this.#connection?.provider;
    if (!provider?.synced) {
      if (!this.#failure) return this.#report('connecting');
      return this.#failure.code === 'offline'
        ? this.#report('offline')
        : this.#report('refused', this.#failure);
    }
    this.#failure = undefined;
    if (this.link.readOnly) {
      const refusal = this.#taps.unsent > 0 ? new SharingError('read-only') : undefined;
      this.#release(refusal);
      return this.#report(refusal ? 'refused' : 'sent', refusal);
    }
    if (!provider.hasUnsyncedChanges) {
      this.#taps.acknowledged();
      this.#rolls.acknowledged();
      if (!this.#pause) this.#sendPiece(provider);
    }
    if (this.#taps.unsent + this.#rolls.unsent > 0) return this.#report('sending');
    this.#failures = 0;
    this.#release();
    this.#report('sent');
  }

  #sendPiece({ document }: HocuspocusProvider): void {
    const sent = document.transact(
      () =>
        this.#rolls.send(document.getMap(ROLLS), PIECE_BYTES) ||
        this.#taps.send(document.getMap(TAPS), PIECE_BYTES),
      this,
    );
    if (!sent) return;
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#advance();
    }, PAUSE_MS);
  }

  #release(failure?: SharingError): void {
    for (const waiter of this.#waiting.splice(0)) waiter(failure);
  }

  #report(state: RoomStatus['state'], refusal?: SharingError): void {
    const [was, unsent] = [this.#status, this.#taps.unsent];
    if (was.state === state && was.unsent === unsent && was.refusal?.code === refusal?.code) return;
    this.#status = { state, unsent, ...(refusal && { refusal }) };
    this.#options.onStatus?.(this.#status);
  }
}
