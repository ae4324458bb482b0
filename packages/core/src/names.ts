// Rooms replay their logs through this, so an edit needs a new format of the log.
import { tidy } from './letters.ts';

/** Characters that draw nothing, though Unicode files them as symbols. */
const BLANKS = /[\u2800\ufffc\u{1d159}]/gu;

/** The flags of England, Scotland and Wales: a black flag, then the region in invisible tags. */
export const REGION_FLAGS =
  /\u{1f3f4}\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}/gu;

/** Cyrillic, Greek and other letters, each followed by the Latin one that it or its capital passes for. */
const LOOK_ALIKES =
  'аa вb еe кk мm нh оo рp сc тt уy хx ѕs іi јj һh ԁd ԛq ԝw үy ӏl ' +
  "αa βb εe ζz ηh ιi κk μm νn οo ρp τt υy χx ϳj օo սu ıi ɑa ɡg ’' ‘' ʼ' ‐- –-";
const LATIN = /* @__PURE__ */ new Map(
  /* @__PURE__ */ LOOK_ALIKES.split(' ').map((pair) => [pair[0], pair[1]]),
);

/** A name as it is shown: tidy, with blanks as spaces. */
export const tidyName = (name: string): string => tidy(name.replace(BLANKS, ' '));

/** What two names have in common if one would be taken for the other. */
export function nameKey(name: string): string {
  const visible = name
    .replace(REGION_FLAGS, encodeURIComponent)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return tidyName(visible)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\P{ASCII}/gu, (char) => LATIN.get(char) ?? char);
}

/** Whether two players' names differ only in case, spacing, invisible characters or look-alikes. */
export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}
