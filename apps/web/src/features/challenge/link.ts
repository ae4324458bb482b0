import { load, save, type Game, type Playthrough } from '@parlour/core';
import { fieldsOf } from '@parlour/games/kit';
import { pack, unpack, type Unpacked } from '../links/packing.ts';

/** A finished round. Its result is not sent: the friend's browser finds it by replay. */
export interface Challenge {
  readonly playthrough: Playthrough;
  readonly helped: boolean;
}

export function packChallenge(game: Game, { playthrough, helped }: Challenge): string | null {
  return pack({ save: save(game, playthrough), helped });
}

export function unpackChallenge(game: Game, text: string): Unpacked<Challenge> {
  const unpacked = unpack(text);
  if (!unpacked.ok) return unpacked;
  const { save: rawSave, helped } = fieldsOf(unpacked.value);
  const loaded = load(game, rawSave);
  if (!loaded.ok) {
    const { error } = loaded;
    return { ok: false, error: error === 'newer' || error === 'other-game' ? error : 'damaged' };
  }
  const { playthrough } = loaded;
  if (typeof helped !== 'boolean' || game.view(playthrough.state).status === 'playing') {
    return { ok: false, error: 'damaged' };
  }
  return { ...unpacked, value: { playthrough, helped } };
}
