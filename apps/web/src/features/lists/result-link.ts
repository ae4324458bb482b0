import { pack } from '../links/packing.ts';
import { listAsJson, type SharedList } from './link.ts';

export const RESULT_LINK_FORMAT = 1;

/** What a pupil hands in. It holds moves and no marks: the teacher's device replays them. */
export interface HandIn {
  readonly list: SharedList;
  /** Tells one attempt at the list from another, so that a link sent twice counts once. */
  readonly id: string;
  readonly name: string;
  /** The list's rounds in order, as far as the pupil has got. */
  readonly rounds: readonly { readonly actions: readonly unknown[]; readonly helped: boolean }[];
}

/** The text of a result link, or `null` if it would be too long. */
export function packHandIn({ list, id, name, rounds }: HandIn): string | null {
  return pack({ format: RESULT_LINK_FORMAT, list: listAsJson(list), id, name, rounds });
}
