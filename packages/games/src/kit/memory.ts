import { begin, load, save, type Save } from '@parlour/core';
import { catalogue } from '../locales/catalogue.ts';
import { checkedTexts } from './check-messages.ts';
import { dateOfDaily, dealDaily } from './daily.ts';
import type { GameDefinition, ScreenTypes } from './definition.ts';
import { fieldsOf } from './fields.ts';
import type { GameSettings, Host } from './host.ts';
import { createMemoryPreference, type Preference, type PreferenceSpec } from './preference.ts';
import { randomId } from './random-id.ts';
import {
  createLocalStore,
  latestOnly,
  type HeldRound,
  type LocalStore,
  type RoundStore,
} from './round-store.ts';
import { createSpeaker } from './sound.ts';
import type { Messages } from './text.ts';

/** Core's save, with the one thing that its moves do not tell. */
export interface GameSave<T extends ScreenTypes = ScreenTypes> extends Omit<
  Save,
  'deal' | 'actions'
> {
  readonly deal: T['deal'];
  readonly actions: readonly T['action'][];
  /** Present once the round has had help. */
  readonly helped?: true;
}

/** How a store in memory deals, and what it tells. */
export interface MemoryStoreOptions<T extends ScreenTypes = ScreenTypes> {
  /** The first round's seed; later rounds' seeds follow from it. The default is random. */
  readonly seed?: string;
  /** Core's options for every round. Without them, the player chooses. */
  readonly options?: T['options'];
  /** One round to play once, as core's `deal` gives it. */
  readonly deal?: T['deal'];
  /** A day's round to play once: a date as YYYY-MM-DD, or `today` by the player's calendar. */
  readonly daily?: string;
  /** Whether hints are offered. The default is `true`. */
  readonly hints?: boolean;
  /** A save to go on with, as JSON text or parsed. With `deal` or `daily`, only if it is of that round. */
  readonly defaultSave?: GameSave<T> | string | null;
  /** Called after each accepted move, and after a round's first hint. */
  readonly onMove?: (save: GameSave<T>) => void;
  /** Called after the move that ends a round. */
  readonly onEnd?: (ending: GameEnding<T>) => void;
}

/** A round that has just ended. */
export interface GameEnding<T extends ScreenTypes = ScreenTypes> {
  readonly status: 'won' | 'lost';
  readonly view: T['view'];
  readonly save: GameSave<T>;
  /** Whether it had a hint, or in Simon a second look. */
  readonly helped: boolean;
  /** For a daily, its date. */
  readonly daily?: string;
}

/** A store that keeps nothing. It has no round until its first `next`. */
export function createMemoryStore<T extends ScreenTypes>(
  definition: GameDefinition<T>,
  host: Host,
  {
    seed,
    options,
    deal,
    daily,
    hints = true,
    defaultSave,
    onMove,
    onEnd,
  }: MemoryStoreOptions<T> = {},
): LocalStore<T> {
  const { game } = definition;
  const whenDealt = latestOnly(host.reportFailure);
  const isOneRound = deal !== undefined || daily !== undefined;
  let rounds = 0;
  let date: string | undefined;

  function dealNext(): T['deal'] | Promise<T['deal']> {
    if ([options, deal, daily].filter((given) => given !== undefined).length > 1) {
      throw new Error('Give only one of "options", "deal" and "daily".');
    }
    if (daily !== undefined) return dealDaily(game, (date = dateOfDaily(daily)), host.language);
    if (deal !== undefined) {
      const parsed = game.parseDeal(deal);
      if (!parsed) throw new Error(`The "deal" is not one that the game "${game.id}" can play.`);
      return parsed;
    }
    const dealSeed = seed === undefined ? randomId() : rounds === 1 ? seed : `${seed}/${rounds}`;
    try {
      return definition.deal(dealSeed, host, options);
    } catch (cause) {
      if (!options) throw cause;
      throw new Error(`The "options" cannot be played. ${(cause as Error).message}`, { cause });
    }
  }

  function savedRound(given: GameSave<T> | string): HeldRound<T> {
    const loaded = load(game, given);
    if (!loaded.ok) throw new Error(`The save cannot be opened. ${loaded.message}`);
    const { helped } = fieldsOf(typeof given === 'string' ? JSON.parse(given) : given);
    return { id: '1', playthrough: loaded.playthrough, helped: helped === true, draft: undefined };
  }

  function next(): void {
    if (isOneRound && store.heldRound()) return;
    const id = `${++rounds}`;
    const saved = rounds === 1 && defaultSave ? savedRound(defaultSave) : undefined;
    if (saved && !isOneRound) return store.restore(saved);
    whenDealt(dealNext(), (dealt) => {
      // Both have been parsed, and so have their fields in one order.
      const isSaved =
        JSON.stringify(saved?.playthrough.deal) === JSON.stringify(game.parseDeal(dealt));
      if (saved && isSaved) store.restore(saved);
      else
        store.startRound({ id, playthrough: begin(game, dealt), helped: false, draft: undefined });
    });
  }

  const store: LocalStore<T> = createLocalStore(definition, host, {
    next,
    hintCost: () =>
      date && !store.heldRound()?.helped
        ? { text: host.text(catalogue('kit'))('hintHelps') }
        : undefined,
  });
  store.permit({
    mayRestart: !isOneRound,
    mayChoose: !isOneRound && options === undefined,
    mayHint: hints,
    forMedals: daily !== undefined,
  });

  function currentSave(): GameSave<T> {
    const { playthrough, helped } = store.heldRound() as HeldRound<T>;
    return { ...save(game, playthrough), ...(helped && { helped }) };
  }
  // A hint that is no move changes the save too, or a reload would forget it.
  store.subscribe(({ round }, { round: before }) => {
    if (round?.helped && before?.helped === false && round.view === before.view)
      onMove?.(currentSave());
  });
  store.onEvent((event) => {
    if (event.type !== 'moved') return;
    const { after: view } = event;
    const saved = currentSave();
    onMove?.(saved);
    if (view.status === 'playing') return;
    const helped = saved.helped ?? false;
    onEnd?.({ status: view.status, view, save: saved, helped, ...(date && { daily: date }) });
  });
  return store;
}

/** The parts of a host that only an app can supply, and any others that it wants to. */
export interface MemoryHostOptions
  extends
    Pick<Host, 'announce' | 'reportFailure'>,
    Partial<Pick<Host, 'ownsPage' | 'slots' | 'speech' | 'packs'>> {
  /** The default is English. */
  readonly messages?: Messages<string>;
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
    text: checkedTexts(messages),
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
