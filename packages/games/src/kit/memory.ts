import { begin, load, save, type Save } from '@parlour/core';
import type { GameDefinition, ScreenTypes } from './definition.ts';
import type { GameSettings, Host } from './host.ts';
import { createMemoryPreference, type Preference, type PreferenceSpec } from './preference.ts';
import { randomId } from './random-id.ts';
import { createLocalStore, latestOnly, type LocalStore, type RoundStore } from './round-store.ts';
import { createSpeaker } from './sound.ts';
import { createTexts, type Messages } from './text.ts';

/** How a store in memory deals, and what it tells. */
export interface MemoryStoreOptions<T extends ScreenTypes = ScreenTypes> {
  /** The first round's seed; later rounds' seeds follow from it. The default is random. */
  readonly seed?: string;
  /** Core's options for every round. Without them, the player chooses. */
  readonly options?: T['options'];
  /** A save to go on with, as JSON text or already parsed. */
  readonly defaultSave?: Save<T> | string | null;
  /** Called after each accepted move. */
  readonly onMove?: (save: Save<T>) => void;
  /** Called after the move that ends a round. */
  readonly onEnd?: (ending: GameEnding<T>) => void;
}

/** A round that has just ended. */
export interface GameEnding<T extends ScreenTypes = ScreenTypes> {
  readonly status: 'won' | 'lost';
  readonly view: T['view'];
  readonly save: Save<T>;
}

/** A store that keeps nothing. It has no round until its first `next`. */
export function createMemoryStore<T extends ScreenTypes>(
  definition: GameDefinition<T>,
  host: Host,
  { seed, options, defaultSave, onMove, onEnd }: MemoryStoreOptions<T> = {},
): LocalStore<T> {
  const { game } = definition;
  const whenDealt = latestOnly(host.reportFailure);
  let rounds = 0;

  function dealFrom(dealSeed: string): T['deal'] | Promise<T['deal']> {
    try {
      return definition.deal(dealSeed, host, options);
    } catch (cause) {
      if (!options) throw cause;
      throw new Error(`The "options" cannot be played. ${(cause as Error).message}`, { cause });
    }
  }

  function next(): void {
    const id = `${++rounds}`;
    const fresh = { id, helped: false, draft: undefined };
    if (rounds === 1 && defaultSave) {
      const loaded = load(game, defaultSave);
      if (!loaded.ok) throw new Error(`The save cannot be opened. ${loaded.message}`);
      return store.restore({ ...fresh, playthrough: loaded.playthrough });
    }
    const dealSeed = seed === undefined ? randomId() : rounds === 1 ? seed : `${seed}/${rounds}`;
    whenDealt(dealFrom(dealSeed), (deal) =>
      store.startRound({ ...fresh, playthrough: begin(game, deal) }),
    );
  }

  const store: LocalStore<T> = createLocalStore(definition, host, { next });
  store.permit({ mayChoose: options === undefined });
  store.onEvent((event) => {
    const playthrough = store.heldRound()?.playthrough;
    if (event.type !== 'moved' || !playthrough) return;
    const { status } = event.after;
    const saved = save(game, playthrough);
    onMove?.(saved);
    if (status !== 'playing') onEnd?.({ status, view: event.after, save: saved });
  });
  return store;
}

/** The parts of a host that only an app can supply, and any others that it wants to. */
export interface MemoryHostOptions
  extends
    Pick<Host, 'announce' | 'reportFailure'>,
    Partial<Pick<Host, 'ownsPage' | 'slots' | 'speech' | 'packs'>> {
  /** The default is English. */
  readonly messages?: Messages;
}

/** A host that stores nothing: choices and bests last as long as it does. */
export function createMemoryHost({
  messages = { language: 'en' },
  ...parts
}: MemoryHostOptions): Host {
  const settings = createMemoryPreference<GameSettings>({
    sound: true,
    motion: 'system',
    vibration: true,
  });
  const speaker = createSpeaker();
  settings.subscribe(({ sound }) => speaker.setVolume(sound ? 0.7 : 0));
  speaker.setVolume(0.7);
  const preferences = new Map<string, unknown>();
  const stores = new Map<string, unknown>();

  const host: Host = {
    language: messages.language,
    text: createTexts(messages),
    settings,
    speaker,
    ownsPage: false,
    slots: {},
    preference<Fields extends object>({ kind, game, defaults }: PreferenceSpec<Fields>) {
      const name = `${kind} ${game}`;
      if (!preferences.has(name)) preferences.set(name, createMemoryPreference(defaults));
      return preferences.get(name) as Preference<Fields>;
    },
    storeFor<T extends ScreenTypes>(definition: GameDefinition<T>) {
      const { id } = definition.game;
      if (!stores.has(id)) stores.set(id, createMemoryStore(definition, host));
      return stores.get(id) as RoundStore<T>;
    },
    ...parts,
  };
  return host;
}
