/** A pack whose id starts with this is one of the player's own lists. The rest is the list's id. */
export const OWN_PACK = 'list:';
