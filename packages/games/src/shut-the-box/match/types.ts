import type { ShutTheBoxMatchTypes } from '@parlour/core/shut-the-box/match';
import type { ShutTheBoxTransient } from '../types.ts';

/** The types of the match's screen. */
export interface ShutTheBoxMatchScreenTypes extends ShutTheBoxMatchTypes {
  /** The cards flipped this turn and not yet shut. */
  readonly draft: readonly number[];
  readonly transient: ShutTheBoxTransient;
  readonly hint: never;
}
