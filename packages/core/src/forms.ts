// Lists write two forms of a word as one entry: `grey/gray`, `redondo/a`, `friend(s)`.
// What is here is part of the rules: an edit would change how stored rounds of Spell it replay.
import { baseOf } from './alphabet.ts';
import { tidy } from './letters.ts';

const BRACKETS = /\(([^()]*)\)/g;

/** A slash beside a digit, at an end or before a lone letter that is no ending: `1/2`, `km/h`. */
const NO_CHOICE = /\d\/|\/\d|^\/|\/$|\/[^aeinrsvy ](?!\p{L})/iu;

/** The parts of an entry, each as the choices that its slashes offer. */
function choicesOf(text: string): string[][] {
  const sides = text.split('/').map((side) => side.trim().split(/ |\b-/).length);
  // Sides of one length are whole phrases. Otherwise each slash is between two words.
  const isWhole = text.includes(' / ') || new Set(sides).size === 1;
  return (isWhole ? [text] : text.split(' ')).map((part) =>
    NO_CHOICE.test(part) ? [part] : part.split('/').map(tidy),
  );
}

/** The first form of an entry such as `grey/gray` or `friend(s)`. Any other is its own first form. */
export function firstForm(text: string): string {
  const parts = choicesOf(tidy(text.replace(BRACKETS, '')));
  const form = parts.map(([first]) => first).join(' ');
  return /\p{L}/u.test(form) ? form : text;
}

/**
 * The endings that stand for a second form. `o/a` says that after a word in -o, "a" takes the
 * place of the o. `n/ne+` says that after one in -n, "ne" is added.
 */
const ENDINGS: Readonly<Record<string, string>> = {
  any: 'o/a os/as /s+',
  en: 'y/ies s/es+ x/es+ h/es+ o/es+',
  es: 'e/a or/a+ ol/a+ z/a+ ón/a+ án/a+ és/a+ ín/a+ or/ora és/esa ón/ona án/ana tor/triz es/as /es+',
  pt: 'or/a+ ês/a+ or/ora ês/esa /es+',
  it: 'e/a i/e o/i a/e tore/trice',
  fr: 'er/ère ier/ière /e+ /es+ /x+ n/ne+ l/le+ t/te+ s/se+ c/he+ x/se eux/euse eur/euse f/ve if/ive teur/trice eur/rice en/enne on/onne el/elle eau/elle al/aux',
  de: 'e/in /in+ /innen+ /e+ /en+ e/n+ e/r+',
};

/** Spanish and Portuguese drop the accent of a last syllable when another is added: alemán, alemana. */
const unstressed = (word: string): string =>
  word.replace(/[áéêíó](?=[ns]$)/, (vowel) => vowel.normalize('NFD').charAt(0));

/** A word with an ending of its language, or `undefined` if `given` is no such ending. */
function withEnding(word: string, given: string, language: string): string | undefined {
  const ending = given.replace(/^-/, '');
  const base = baseOf(language);
  for (const rule of `${ENDINGS.any} ${ENDINGS[base] ?? ''}`.split(' ')) {
    const [end = '', next] = rule.split('/');
    if (!word.toLowerCase().endsWith(end) || word.length <= Math.max(end.length, 1)) continue;
    if (next === ending.toLowerCase()) return word.slice(0, -end.length) + ending;
    if (next !== `${ending.toLowerCase()}+`) continue;
    return (ending !== 's' && ['es', 'pt'].includes(base) ? unstressed(word) : word) + ending;
  }
  return given === ending ? undefined : word + ending;
}

/** Each pair of brackets doubles the forms, so past this many they are taken all or none. */
const MAX_BRACKETS = 3;

/** An entry with and without what it has in brackets. */
function openBrackets(text: string, language: string): string[] {
  const count = text.match(BRACKETS)?.length ?? 0;
  if (count > MAX_BRACKETS) return [text.replace(BRACKETS, ''), text.replace(BRACKETS, '$1')];
  const [, before, inside = '', after = ''] = /^(.*?)\(([^()]*)\)(.*)$/.exec(text) ?? [];
  if (before === undefined) return [text];
  const isEnding = /\p{L}$/u.test(before) && !/^\p{L}/u.test(after);
  const joined = (isEnding && withEnding(before, inside, language)) || before + inside;
  return [before, joined].flatMap((start) => openBrackets(start + after, language));
}

/** Several slashes choose together: `el/la profesor/a` is "el profesor" or "la profesora". */
function openSlashes(text: string, language: string): string[] {
  const parts = choicesOf(tidy(text));
  const choose = ([first = '', ...others]: string[], n: number): string => {
    const other = others[n - 1];
    return other === undefined ? first : (withEnding(first, other, language) ?? other);
  };
  const length = Math.max(...parts.map((part) => part.length));
  return Array.from({ length }, (_, n) => parts.map((part) => choose(part, n)).join(' '));
}

/** Every form of an entry, the first form first: `redondo/a` gives "redondo" and "redonda". */
export function formsOf(text: string, language = 'en'): string[] {
  const forms = openBrackets(text, language).flatMap((each) => openSlashes(each, language));
  return [...new Set([firstForm(text), ...forms.filter((form) => /\p{L}/u.test(form))])];
}
