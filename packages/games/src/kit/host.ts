import type { Game, GameTypes, Playthrough } from '@parlour/core';
import { createContext, useContext, type ComponentType, type Context } from 'react';
import { useStore } from 'zustand';
import type { GameDefinition, ScreenTypes } from './definition.ts';
import type { HostPacks } from './packs/host-packs.ts';
import { createMemoryPreference, type Preference, type PreferenceSpec } from './preference.ts';
import type { RoundStore } from './round-store.ts';
import type { Speaker } from './speaker.ts';
import type { Speech } from './speech.ts';
import type { Catalogue, Text } from './text.ts';

/** The player's settings that every game follows. */
export interface GameSettings {
  readonly sound: boolean;
  readonly motion: 'system' | 'reduced';
  readonly vibration: boolean;
  /** Letter keys are set out as on the language's usual keyboard (the default), or as in its alphabet. */
  readonly keyOrder?: 'keyboard' | 'alphabet';
}

/** What a host puts into the game's frame. Each part subscribes to whatever it needs. */
export interface Slots {
  /** One row that stands where the modes otherwise do. */
  readonly Banner?: ComponentType;
  /** What follows an ending, in place of the game's own "Next". */
  readonly NextAction?: ComponentType;
  /** More buttons after an ending, such as one to share it. */
  readonly MoreActions?: ComponentType;
  /** More buttons in the toolbar. */
  readonly Tools?: ComponentType;
}

/** A game's surroundings. With a round store, it is all that a screen may reach for. */
export interface Host {
  /** The language of the messages, as a BCP 47 tag. */
  readonly language: string;
  /** A catalogue's wording in that language. */
  text<Key extends string>(this: void, catalogue: Catalogue<Key>): Text<Key>;
  readonly settings: Preference<GameSettings>;
  /** The same object for the same kind and game. */
  preference<Fields extends object>(this: void, spec: PreferenceSpec<Fields>): Preference<Fields>;
  /** It already follows the sound setting. */
  readonly speaker: Speaker;
  /** Speaks the words of Spell it. The default is the browser's own speech synthesis. */
  readonly speech?: Speech;
  /** Says something to a screen reader, once. An empty text withdraws what was last said. */
  announce(this: void, text: string): void;
  /** Tells the player that something could not be done, such as downloading the coach. */
  reportFailure(this: void, error: unknown): void;
  /** Whether the game has the page to itself: its title is the h1, and every key is meant for it. */
  readonly ownsPage: boolean;
  readonly slots: Slots;
  /** The player's own lists. A host without them offers the built-in packs only. */
  readonly packs?: HostPacks;
  /** The store of another game that a screen offers, as the box offers a match. Made once. */
  storeFor<T extends ScreenTypes>(this: void, definition: GameDefinition<T>): RoundStore<T>;
  /** Plays on from a position, as practice. A host without it gets no such button. */
  practise?<T extends GameTypes>(this: void, game: Game<T>, position: Playthrough<T>): void;
}

/** A host like this one, but with a preference that is set for the player, as a teacher may. */
export function fixPreference<Fields extends object>(
  host: Host,
  { kind, game, defaults }: PreferenceSpec<Fields>,
  fields: Partial<Fields>,
): Host {
  const fixed: unknown = {
    ...createMemoryPreference({ ...defaults, ...fields }),
    set: () => undefined,
  };
  return {
    ...host,
    preference: <Other extends object>(spec: PreferenceSpec<Other>) =>
      spec.kind === kind && spec.game === game
        ? (fixed as Preference<Other>)
        : host.preference(spec),
  };
}

/** Gives a host to the screens, reviews and dialogs below it. */
export const HostContext: Context<Host | null> = createContext<Host | null>(null);

/** The surrounding host. */
export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error('This part of a game needs a HostContext.Provider above it.');
  return host;
}

/** A catalogue's wording in the host's language. */
export function useText<Key extends string>(catalogue: Catalogue<Key>): Text<Key> {
  return useHost().text(catalogue);
}

/** The fields of a preference, as they change. */
export function usePreference<Fields extends object>(spec: PreferenceSpec<Fields>): Fields {
  return useStore(useHost().preference(spec));
}
