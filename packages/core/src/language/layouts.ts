import { baseOf } from '../alphabet.ts';

/** How a language's letters are shown. Unlike `alphabet.ts`, none of this is a rule. */
export interface Layout {
  /** The keys in the order of the alphabet. */
  readonly alphabet: string;
  /** The keys on the standard keyboard, left to right, with a space between rows. */
  readonly rows: string;
  /** The letters in use beyond the plain alphabet of the script, the most distinctive first. */
  readonly special: string;
}

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';
const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';

const layout = (alphabet: string, rows: string, special: string): Layout => ({
  alphabet,
  rows,
  special,
});

/** Where a list's letters suit several languages equally, the earliest here is proposed. */
export const LAYOUTS: Readonly<Record<string, Layout>> = {
  en: layout(A_TO_Z, QWERTY, ''),
  es: layout('abcdefghijklmnñopqrstuvwxyz', 'qwertyuiop asdfghjklñ zxcvbnm', 'ñáíóéúü'),
  fr: layout(A_TO_Z, 'azertyuiop qsdfghjklm wxcvbn', 'éèêàçâîôûùœëïü'),
  de: layout('aäbcdefghijklmnoöpqrsßtuüvwxyz', 'qwertzuiopü asdfghjklöä yxcvbnmß', 'äöüß'),
  it: layout(A_TO_Z, QWERTY, 'àòùèìé'),
  pt: layout(A_TO_Z, QWERTY, 'ãõçáéíóêâôúà'),
  nl: layout(A_TO_Z, QWERTY, 'ëïéèöü'),
  pl: layout('aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż', `ąćęłńóśźż ${QWERTY}`, 'łąężśóćńź'),
  cs: layout(
    'abcčdďeěfghijklmnňopqrřsštťuvwxyzž',
    'ěščřžďťň qwertzuiop asdfghjkl yxcvbnm',
    'řěčšžůýáíéúňťďó',
  ),
  tr: layout('abcçdefgğhıijklmnoöpqrsştuüvwxyz', 'qwertyuıopğü asdfghjklşi zxcvbnmöç', 'ışğçüöâîû'),
  sv: layout(`${A_TO_Z}åäö`, 'qwertyuiopå asdfghjklöä zxcvbnm', 'åäöé'),
  da: layout(`${A_TO_Z}æøå`, 'qwertyuiopå asdfghjklæø zxcvbnm', 'æøåé'),
  nb: layout(`${A_TO_Z}æøå`, 'qwertyuiopå asdfghjkløæ zxcvbnm', 'øåæé'),
  fi: layout(`${A_TO_Z}åäö`, 'qwertyuiopå asdfghjklöä zxcvbnm', 'äöšžå'),
  is: layout(
    'aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö',
    'áéíóúýö qwertyuiopð asdfghjklæ zxcvbnmþ',
    'ðþæáíóúöéý',
  ),
  ru: layout('абвгдежзийклмнопрстуфхцчшщъыьэюя', 'йцукенгшщзхъ фывапролджэ ячсмитьбю', 'ё'),
  uk: layout('абвгґдеєжзиіїйклмнопрстуфхцчшщьюя', 'йцукенгшщзхї фівапролджє ячсмитьбюґ', 'іїєґ'),
  el: layout('αβγδεζηθικλμνξοπρστυφχψω', 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ', 'άέήίόύώςϊϋΐΰ'),
  he: layout('אבגדהוזחטיכלמנסעפצקרשת', 'קראטופ שדגכעיחל זסבהנמצת', 'ךםןףץ'),
  ar: layout('ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي', 'ضصثقفغعهخحج شسيبلاتنمكط ذءرىةوزظد', 'أإآؤئ'),
};

/** The languages that have a keyboard of their own here. Any other tag plays too. */
export const languages: readonly string[] = /* @__PURE__ */ Object.keys(LAYOUTS);

/** A language's layout, if it has one. Norwegian goes by three tags. */
export function layoutOf(language: string): Layout | undefined {
  return LAYOUTS[baseOf(language).replace(/^n[no]$/, 'nb')];
}
