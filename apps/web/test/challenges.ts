import { challengeLink, openChallengeLink } from '@parlour/core/link';
import { compression } from '../src/features/links/packing.ts';

/** What follows the `#challenge=` of a link that the portal makes. */
export const packChallenge = (game, challenge) =>
  challengeLink('/', game, challenge, compression).split('=')[1];

/** Opens that text as the page of `game` does. */
export function unpackChallenge(game, text) {
  const opened = openChallengeLink(text, () => game, compression);
  if (!opened.ok) return opened;
  const { game: _, ...value } = opened.value;
  return { ...opened, value };
}
