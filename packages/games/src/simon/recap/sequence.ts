import { simonPads, type SimonPad } from '@parlour/core/simon';

/** Whether stored data is a list of pads. */
export const isSequence = (raw: unknown): raw is readonly SimonPad[] =>
  Array.isArray(raw) && raw.every((pad: SimonPad) => simonPads.includes(pad));
