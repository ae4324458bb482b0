import type { Game, GameTypes, Playthrough } from '@parlour/core';
import { createContext, useContext, type ComponentType, type Context } from 'react';
import { useStore } from 'zustand';
import type { GameDefinition, ScreenTypes } from './definition.ts';
import { createMemoryPreference, type Preference, type PreferenceSpec } from './preference.ts';
import type { RoundStore } from './round-store.ts';
import type { Speaker } from './sound.ts';
import type { Speech } from './speech.ts';
import type { Catalogue, Text } from './text.ts';

/** The player's settings that every game follows. */
export interface GameSettings {
  readonly sound: boolean;
  readonly motion: 'system' | 'reduced';
  readonly vibration: boolean;
  /** Letter keys are set out as on the language's standard keyboard (the default), or as in its alphabet. */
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
  /** Something that is remembered between rounds. One kind and game always give the same object. */
  preference<Fields extends object>(this: void, spec: PreferenceSpec<Fields>): Preference<Fields>;
  /** Plays the game's sounds. It is silent while the sound setting is off. */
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

/** One word or proverb of a list. */
export interface ListEntry {
  readonly text: string;
  readonly clue?: string;
}

/** A list that the player made. */
export interface OwnList {
  readonly id: string;
  readonly name: string;
  /** The kind of its entries: `word` or `proverb`. */
  readonly game: string;
  readonly entries: readonly ListEntry[];
  /** A BCP 47 tag. A list from before lists had one is played with the keys a to z. */
  readonly language?: string;
}

/** A `missing` list is known to have gone. An `unavailable` one may yet come back. */
export type ListProblem = 'missing' | 'unavailable';

/** The player's own lists, which the puzzles offer beside their built-in packs. */
export interface HostPacks {
  /** One list, as it is stored now. */
  find(this: void, id: string): Promise<OwnList | ListProblem>;
  /** Gives every list, soon and after each change, until the function that it returns is called. */
  watch(this: void, listener: (lists: readonly OwnList[]) => void): () => void;
  /** Tells the player why a round comes from the default pack, and not from the list they chose. */
  reportProblem(this: void, problem: ListProblem): void;
  /** The address of the page where lists are made. */
  createUrl(this: void): string;
}
