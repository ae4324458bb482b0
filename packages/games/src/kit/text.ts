import { directionOf } from '@parlour/core/language';
import format, { type CompiledMessage, type FormatValues } from 'icu-minify/format';
import { createElement, Fragment, type ReactNode } from 'react';
import type { Catalogues } from '../locales/catalogue.ts';

/** ICU messages by key, compiled by `icu-minify`. A message with no arguments is a plain string. */
export type CompiledMessages<Key extends string = string> = Readonly<Record<Key, CompiledMessage>>;

/** The messages of one part of a game, in the language that it was built with. */
export interface Catalogue<Key extends string = string> {
  /** What {@link Messages} calls it, such as `word` or `word/review`. */
  readonly name: string;
  readonly messages: CompiledMessages<Key>;
}

/**
 * A language for the games. Any message that it leaves out stays as it was built. `Own` names the
 * catalogues of an app's own game.
 */
export interface Messages<Own extends string = never> {
  /** A BCP 47 tag, for plurals, lists, numbers, dates and the choice of packs. */
  readonly language: string;
  /** Messages by the name of their catalogue. */
  readonly catalogues?: Catalogues & Readonly<Partial<Record<Own, Partial<CompiledMessages>>>>;
}

/** The arguments of a message. */
export type MessageValues = Readonly<Record<string, string | number | Date>>;

/** Formats one catalogue's messages in one language. */
export interface Text<Key extends string = string> {
  (key: Key, values?: MessageValues): string;
  /** A message with tags, such as `<b>3</b>`, each drawn by the function of its name. */
  readonly rich: (key: Key, values: FormatValues<ReactNode>) => ReactNode;
  /** "1, 2 and 5"; with `'or'`, "1, 2 or 5"; with `'plain'`, "1, 2, 5". */
  readonly list: (items: readonly (string | number)[], type?: 'and' | 'or' | 'plain') => string;
  readonly number: (value: number, options?: Intl.NumberFormatOptions) => string;
  readonly date: (date: Date, options: Intl.DateTimeFormatOptions) => string;
  /** The tag that it formats by. */
  readonly locale: string;
}

const LIST_OPTIONS = { and: { type: 'conjunction' }, or: { type: 'disjunction' } } as const;

/** Making an Intl formatter costs far more than using one, so each is made once. */
function cached<Options, Formatter>(
  make: (options?: Options) => Formatter,
): (options?: Options) => Formatter {
  const made = new Map<string, Formatter>();
  return (options) => {
    const key = JSON.stringify(options ?? {});
    if (!made.has(key)) made.set(key, make(options));
    return made.get(key) as Formatter;
  };
}

/** The wording of some messages in a language. Plain `en` is British, as the messages are. */
export function createText<Key extends string>(
  language: string,
  messages: CompiledMessages<Key>,
): Text<Key> {
  const locale = language === 'en' ? 'en-GB' : language;
  const numbers = cached((o?: Intl.NumberFormatOptions) => new Intl.NumberFormat(locale, o));
  const dates = cached((o?: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, o));
  const plurals = cached((o?: Intl.PluralRulesOptions) => new Intl.PluralRules(locale, o));
  const lists = cached((o?: Intl.ListFormatOptions) => new Intl.ListFormat(locale, o));
  const options: Parameters<typeof format>[3] = {
    formatters: {
      getNumberFormat: (_, o) => numbers(o),
      getDateTimeFormat: (_, o) => dates(o),
      getPluralRules: (_, o) => plurals(o),
    },
  };

  const translate = (key: Key, values?: MessageValues): string =>
    format(messages[key], locale, values, options) as string;
  const methods: Omit<Text<Key>, never> = {
    locale,
    rich: (key, values) =>
      createElement(Fragment, null, ...[format(messages[key], locale, values, options)].flat()),
    // Intl ends every kind of list with "and" in some languages, which would garble a spelt word.
    list: (items, type = 'and') =>
      type === 'plain' ? items.join(', ') : lists(LIST_OPTIONS[type]).format(items.map(String)),
    number: (value, o) => numbers(o).format(value),
    // Intl leaves out the ordinal that French gives to the first of a month.
    date: (date, o) =>
      dates(o)
        .format(date)
        .replace(/\b1(?= \p{L})/u, locale.startsWith('fr') && o.day ? '1er' : '1'),
  };
  return Object.assign(translate, methods);
}

/** Gives each catalogue's wording in a language, made once. */
export function createTexts({
  language,
  catalogues,
}: Messages<string>): <Key extends string>(catalogue: Catalogue<Key>) => Text<Key> {
  const texts = new Map<CompiledMessages, Text>();
  return (catalogue: Catalogue) => {
    const text =
      texts.get(catalogue.messages) ??
      createText(language, {
        ...catalogue.messages,
        ...catalogues?.[catalogue.name],
      } as CompiledMessages);
    texts.set(catalogue.messages, text);
    return text;
  };
}

/** Whole sentences as one paragraph. Those that are missing are left out. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/**
 * A player's text, ready to go inside a message. Right-to-left text is isolated, as `<bdi>` does,
 * so that it keeps its own punctuation and does not reorder what is around it.
 */
export function isolate(text: string): string {
  return directionOf(text) === 'rtl' ? `\u2067${text}\u2069` : text;
}
