import { animals } from './animals.ts';
import { friends } from './friends.ts';
import { home } from './home.ts';
import { luck } from './luck.ts';
import { money } from './money.ts';
import { standardPack } from './standard/index.ts';
import { time } from './time.ts';
import { wisdom } from './wisdom.ts';
import { words } from './words.ts';
import { work } from './work.ts';
import type { ProverbPack } from './types.ts';

export type { ProverbEntry, ProverbPack } from './types.ts';

/**
 * Traditional English-language proverbs. The first pack, `'standard'`, holds `standardProverbs`.
 */
export const proverbPacks: readonly ProverbPack[] = [
  standardPack,
  wisdom,
  work,
  friends,
  home,
  money,
  time,
  animals,
  words,
  luck,
];
