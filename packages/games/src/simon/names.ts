// How pads, modes and winners are named. The recap uses these on pages that show no game, so
// they are kept apart from the messages of the screen.
import type { SimonOptions, SimonPad, SimonView } from '@parlour/core/simon';
import type { SimonWheelLabels } from '@parlour/ui';
import type { Host } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';

/** The part of a host that gives messages. */
export type TextHost = Pick<Host, 'text'>;

export const modeName = (mode: string, host: TextHost): string =>
  host.text(catalogue('simon/names'))('mode', { mode });

/** A pad's colour on its own, or at the start of a sentence. */
export const padName = (pad: SimonPad, host: TextHost): string =>
  host.text(catalogue('simon/names'))('pad', { pad });

export const padInSentence = (pad: SimonPad, host: TextHost): string =>
  host.text(catalogue('simon/names'))('padInSentence', { pad });

/** What sets a game apart from the standard one. */
interface Notes extends Pick<SimonOptions, 'pace' | 'forgiving' | 'limitMs'> {
  readonly goal?: number | null;
  readonly players?: number;
  /** Whether there is a time limit. The key of a best level says only this, and not its length. */
  readonly timed?: boolean;
  readonly helped?: boolean;
}

/** "Goal 14, slow", or with a mode, "Classic, goal 14, slow". */
export function listNotes(notes: Notes, host: TextHost, mode?: string): string {
  const t = host.text(catalogue('simon/names'));
  const { players = 1, goal, pace, forgiving, limitMs, timed, helped } = notes;
  const names = mode ? [modeName(mode, host)] : [];
  const place = (): string => (names.length === 0 ? 'first' : 'later');
  if (players > 1) names.push(t('players', { count: players }));
  if (goal) names.push(t('goal', { goal, place: place() }));
  if (pace === 'slow') names.push(t('slow', { place: place() }));
  if (forgiving) names.push(t('forgiving', { place: place() }));
  if (limitMs) names.push(t('limit', { seconds: limitMs / 1000 }));
  if (timed) names.push(t('timed'));
  if (helped) names.push(t('helped', { place: place() }));
  return t.list(names, 'plain');
}

/** The name of a stored mode id, or of the key of a best level: "classic goal-14 slow". */
export function nameOfModeId(id: string, host: TextHost): string {
  const [mode = '', ...parts] = id.split(' ');
  if (!['classic', 'reverse', 'add-one'].includes(mode)) return id;
  const numberAfter = (prefix: string): number =>
    Number(parts.find((part) => part.startsWith(prefix))?.slice(prefix.length) ?? 0);
  const notes: Notes = {
    players: numberAfter('players-'),
    goal: numberAfter('goal-'),
    pace: parts.includes('slow') ? 'slow' : 'normal',
    forgiving: parts.includes('forgiving'),
    limitMs: numberAfter('limit-'),
    timed: parts.includes('timed'),
  };
  return listNotes(notes, host, mode);
}

export function padNames(host: TextHost): Record<SimonPad, string> {
  return {
    green: padName('green', host),
    red: padName('red', host),
    yellow: padName('yellow', host),
    blue: padName('blue', host),
  };
}

export function wheelLabels(host: TextHost): Partial<SimonWheelLabels> {
  const t = host.text(catalogue('simon/names'));
  return { ...padNames(host), wheel: t('wheel'), marked: (values) => t('markedPad', values) };
}

/** Of several players, the last one left or the one who reached the goal, counting from 0. */
export function winnerOf({ status, winner, players, player, out }: SimonView): number | null {
  if (status !== 'won' || players === 1) return winner;
  // The turn has already passed to the next player, so the winner is the one before.
  const left = Array.from({ length: players }, (_, index) => index).filter(
    (index) => !out.includes(index),
  );
  return left.at(left.indexOf(player) - 1) ?? null;
}
