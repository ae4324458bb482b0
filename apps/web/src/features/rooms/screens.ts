import type { RoomView } from '@parlour/core/room';
import { fixPreference, type GameDefinition, type Host } from '@parlour/games/kit';
import type { GameId } from '../../catalog/games.ts';

/** A game's screen, as a room shows it. */
export interface RoomGameScreen {
  readonly definition: GameDefinition;
  /** Puts the room's settings in place of the player's own. */
  readonly adapt?: (host: Host, view: RoomView) => Host;
}

/** Each is fetched when a room may need it. */
export const screens: Readonly<Partial<Record<GameId, () => Promise<RoomGameScreen>>>> = {
  proverb: async () => ({ definition: (await import('@parlour/games/proverb')).proverbDefinition }),
  word: async () => ({ definition: (await import('@parlour/games/word')).wordDefinition }),
  simon: async () => ({ definition: (await import('@parlour/games/simon')).simonDefinition }),
  spell: async () => ({ definition: (await import('@parlour/games/spell')).spellDefinition }),
  async 'shut-the-box'() {
    const { shutTheBoxDefinition, shutTheBoxAids } = await import('@parlour/games/shut-the-box');
    return {
      definition: shutTheBoxDefinition,
      adapt: (host, { ownSums }) =>
        ownSums ? fixPreference(host, shutTheBoxAids, { ownSums }) : host,
    };
  },
};
