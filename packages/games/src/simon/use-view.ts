import { simon, type SimonView } from '@parlour/core/simon';
import { useStore } from 'zustand';
import { useSession, type RoundState } from '../kit/index.ts';
import type { SimonScreenTypes } from './types.ts';

/** Every standard game looks the same until it starts, so this one is prerendered. */
const UNDEALT: SimonView = simon.view(simon.start(simon.deal('')));

export const viewOf = ({ round }: RoundState<SimonScreenTypes>): SimonView =>
  round?.view ?? UNDEALT;

/** One part of the view, so that a press renders only what it changes. */
export function useView<Part>(select: (view: SimonView) => Part): Part {
  const { store } = useSession<SimonScreenTypes>();
  return useStore(store, (state) => select(viewOf(state)));
}
