import { describe, expect, it } from 'vitest';
import { spell, spellProblem, spellResults } from './index.ts';

const answer = (text) => ({ type: 'answer', text });
const [pass, hint] = [{ type: 'pass' }, { type: 'hint' }];
const after = (options, ...moves) =>
  moves
    .map((move) => (typeof move === 'string' ? answer(move) : move))
    .reduce(spell.reduce, spell.start(spell.deal('s', options)));
const seen = (...round) => spell.view(after(...round));
const texts = (seed, options) => spell.deal(seed, options).words.map(({ text }) => text);
const PETS = { words: [{ text: 'cat', clue: 'It purrs' }, 'dog'] };

describe('dealing', () => {
  it('spells out every rule', () => {
    expect([spell.id, spell.rules]).toEqual(['spell', 2]);
    expect(spell.deal('s', PETS)).toStrictEqual({
      words: [
        { text: 'cat', clue: 'It purrs' },
        { text: 'dog', clue: null },
      ],
      language: 'en',
      prompt: 'hear',
      accents: true,
      capitals: false,
      tries: 3,
      marking: 2,
    });
    expect(texts('s')).toEqual(['because', 'friend', 'believe', 'separate', 'accident']);
  });

  it('draws a count of different words by the seed', () => {
    expect([texts('a', { count: 2 }), texts('b', { count: 5000 })]).toMatchInlineSnapshot(`
      [
        [
          "separate",
          "because",
        ],
        [
          "accident",
          "because",
          "friend",
          "separate",
          "believe",
        ],
      ]
    `);
    expect(texts('b', { count: 9 }).sort()).toEqual(texts('b').sort());
  });

  it.each([
    [{ prompt: 'sing' }, 'Option "prompt" must be one of "hear", "look", "clue".'],
    [{ accents: 'no' }, 'Option "accents" must be one of true, false.'],
    [{ capitals: 1 }, 'Option "capitals" must be one of false, true.'],
    [{ tries: 4 }, 'Option "tries" must be one of 3, 2, 1.'],
    [{ count: 0 }, 'Option "count" must be a whole number from 1 to 5000.'],
    [{ words: null }, 'Option "words" must be an array with at least one entry.'],
    [{ words: ['?'] }, 'Option "words" cannot be used: entry 1, "?", has no letter to guess.'],
    [{ words: Array(5001).fill('a') }, 'Option "words" must have at most 5000 entries.'],
  ])('refuses bad options %#', (options, message) => {
    expect(() => spell.deal('s', options)).toThrow(message);
  });

  it('takes 5,000 words, and any script', () => {
    expect(texts('s', { words: Array(5000).fill('a') })).toHaveLength(5000);
    expect(['猫', '7', '-'].map(spellProblem)).toEqual([null, null, 'nothing-to-guess']);
    expect(() => spell.deal(1)).toThrow('The seed must be a string.');
  });

  it('parses only a deal with every field, and actions without stray ones', () => {
    const deal = spell.deal('s', {
      ...PETS,
      language: 'fr',
      prompt: 'look',
      accents: false,
      capitals: true,
      tries: 2,
    });
    expect(spell.parseDeal({ ...deal, count: 1 })).toStrictEqual(deal);
    expect(
      [null, { ...deal, tries: undefined }, { ...deal, tries: 9 }].map(spell.parseDeal),
    ).toEqual(Array(3).fill(undefined));
    expect(
      ['answer', 'pass', 'hint', 'roll'].map((type) => spell.parseAction({ type, text: 'a' })),
    ).toStrictEqual([answer('a'), pass, hint, undefined]);
    expect([null, answer(1)].map(spell.parseAction)).toEqual([undefined, undefined]);
  });
});

describe('a round', () => {
  it('opens with the first word, and nothing of the rest', () => {
    expect(seen(PETS)).toStrictEqual({
      status: 'playing',
      language: 'en',
      direction: 'ltr',
      accents: true,
      capitals: false,
      prompt: 'hear',
      word: 'cat',
      clue: 'It purrs',
      hint: null,
      helped: false,
      sentence: null,
      triesLeft: 3,
      turn: 0,
      total: 2,
      last: null,
      results: [],
      score: 0,
    });
  });

  it('brings a missed word round again after the others, and keeps what was typed', () => {
    expect(seen(PETS, ' Kat ')).toMatchObject({
      word: 'dog',
      triesLeft: 3,
      results: [],
      last: { word: 'cat', typed: 'Kat', right: false, again: true },
    });
    expect(seen(PETS, 'Kat', 'dog')).toMatchObject({
      word: 'cat',
      triesLeft: 2,
      turn: 2,
      score: 1,
      last: { right: true, again: false, letters: [] },
    });
    expect(seen(PETS, 'Kat', 'dog', 'cat')).toMatchObject({
      status: 'won',
      word: null,
      clue: null,
      triesLeft: 0,
      turn: 3,
      score: 1,
      results: [
        { index: 0, word: 'cat', typed: ['Kat', 'cat'], right: true, hinted: false },
        { index: 1, word: 'dog', typed: ['dog'], right: true, hinted: false },
      ],
    });
  });

  it('ends as a loss once a word has used its tries', () => {
    expect(seen(PETS, 'x', 'dog', pass).status).toBe('playing');
    const view = seen(PETS, 'x', 'dog', pass, 'x');
    expect(view).toMatchObject({ status: 'lost', last: { again: false } });
    expect(view.results[0]).toMatchObject({ typed: ['x', '', 'x'], right: false });
    expect(seen({ ...PETS, tries: 1 }, 'x', 'x')).toMatchObject({ status: 'lost', score: 0 });
  });

  it('tells a teacher of every word in mid-round', () => {
    expect(spellResults(after(PETS, hint, 'kat'))).toEqual([
      { index: 0, word: 'cat', typed: ['kat'], right: false, hinted: true },
      { index: 1, word: 'dog', typed: [], right: false, hinted: false },
    ]);
  });

  it('refuses an answer with no letters or far too many, at no cost', () => {
    const reasons = ['', ' ?', 'a'.repeat(301), 'a'.repeat(300)].map((text) =>
      spell.refusal(after(PETS), answer(text)),
    );
    expect(reasons).toEqual(['no-letters', 'no-letters', 'too-long', null]);
  });

  it('withholds the word if its clue is the prompt, and shows one that has no clue', () => {
    const options = { ...PETS, prompt: 'clue' };
    expect(seen(options)).toMatchObject({ prompt: 'clue', word: null, clue: 'It purrs' });
    expect(seen(options, 'cat')).toMatchObject({ prompt: 'look', word: 'dog', clue: null });
    expect(seen(PETS, 'cat').prompt).toBe('hear');
    expect(seen({ words: ['a', 'ים'] }, 'a').direction).toBe('rtl');
  });

  it.each([
    ['cat', 'Cat and bobcat, a cat in a catalogue', '___ and bobcat, a ___ in a catalogue'],
    ['bake', 'She baked it', 'She ___d it'],
    ['να', 'Θέλω να φάω κόκκινα μήλα', 'Θέλω ___ φάω κόκκινα μήλα'],
    ['C++ (x)', 'In c++ (x)', 'In ___'],
  ])('blanks %s in its clue', (text, clue, expected) => {
    expect(seen({ words: [{ text, clue }] }).clue).toBe(expected);
  });

  it('gives one hint for a word, which takes it out of the score', () => {
    const options = { words: ['¿a b-c?', 'I'] };
    expect(seen(options, hint).hint).toEqual(['¿', 'a', ' ', null, '-', null, '?']);
    expect(spell.refusal(after(options, hint), hint)).toBe('already-hinted');
    expect(seen(options, hint, 'a b-c')).toMatchObject({ hint: null, score: 0 });
    expect(seen(options, hint, pass, hint).hint).toEqual([null]);
    expect(seen({ words: ['ox'] }, hint).hint).toEqual(['o', null]);
    expect(seen({ words: ['ox'] }, hint, 'ox').hint).toBeNull();
  });
});

describe('marking', () => {
  const lax = { accents: false };
  it.each([
    ['école', 'E\u0301COLE', {}, true],
    ['école', 'ecole', {}, false],
    ['école', 'ecole', lax, true],
    ['cote', 'côté', lax, true],
    ['Straße', 'strasse', {}, false],
    ['Größe', 'grosse', lax, true],
    ['Größe', 'groesse', lax, true],
    ['Größe', 'groeße', {}, false],
    ['łøđıæ', 'lodiae', lax, true],
    ['мой', 'мои', lax, false],
    ['ёж', 'еж', lax, true],
    ['שָׁלוֹם', 'שלום', lax, true],
    ['שלום', 'שלומ', lax, false],
    ['किला', 'कला', lax, false],
    ['φως', 'ΦΩΣ', {}, true],
    ['φως', 'φωσ', {}, false],
    ['Işık', 'ışık', { language: 'tr' }, true],
    ['Işık', 'işık', { language: 'tr' }, false],
    ['Haus', 'haus', {}, true],
    ['Haus', 'haus', { capitals: true }, false],
    ['Haus', 'hAus', { capitals: true }, false],
    ['Été', 'Ete', { capitals: true, accents: false }, true],
    ['Œuf, cœur', 'Oeuf coeur', { capitals: true }, true],
    ["don't re-do", 'don’t  re–do.', {}, true],
    ["don't", 'dont', {}, false],
    ['a lot', 'alot', {}, false],
    ['Ça va ?', 'ça va', {}, true],
  ])('for %s, %s with %j is right: %s', (word, typed, options, right) => {
    expect(seen({ words: [word], ...options }, typed).last.right).toBe(right);
  });

  it.each([
    ['accident', 'acident', 'ac(+c)ident'],
    ['separate', 'Seperate', 'Sep(e>a)rate'],
    ['believe', 'beleive', 'bel(e>i)(i>e)ve'],
    ['until', 'untill', 'until(-l)'],
    ['knee', 'nee', '(+k)nee'],
    ['our', 'hours', '(-h)our(-s)'],
    ['necessary', 'neccesary', 'nec(c>e)(e>s)sary'],
    ['tomorrow', 'tommorro', 'tom(-m)orro(+w)'],
    ['sœur', 'soeurr', 'soeur(-r)'],
    ['été', 'eté', '(e>é)té'],
    ['ox', pass, '(+o)(+x)'],
  ])('sets %s against %j as %s', (word, typed, expected) => {
    const marks = seen({ words: [word] }, typed).last.letters.map(
      ({ kind, typed: was, wanted }) => {
        expect([was === null, wanted === null]).toEqual([kind === 'missing', kind === 'extra']);
        return {
          same: was,
          wrong: `(${was}>${wanted})`,
          missing: `(+${wanted})`,
          extra: `(-${was})`,
        }[kind];
      },
    );
    expect(marks.join('')).toBe(expected);
  });

  it('does not show an accent as a difference where accents do not count', () => {
    const { letters } = seen({ words: ['éa'], accents: false }, 'eb').last;
    expect(letters[0]).toEqual({ kind: 'same', typed: 'e', wanted: 'é' });
  });
});
