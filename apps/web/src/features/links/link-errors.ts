import type { LinkFailure } from './packing.ts';

/** Why a link did not open, and what to do about it. */
export const LINK_ERRORS: Record<LinkFailure['error'], string> = {
  'cut-off':
    'This link has been cut off: its end is missing. Copy the whole of it, or ask for it to be sent again.',
  damaged: 'This link was damaged on its way here. Ask for it to be sent again.',
  newer:
    'This link was made by a newer version of Parlour. Update by reloading while you are online, then open it again.',
  'too-long': 'This link is too long to open safely. Ask the sender for a shorter one.',
  'other-game': 'This link belongs to another game. Open it just as it was sent.',
};
