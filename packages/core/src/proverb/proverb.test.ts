import { describe, expect, it } from 'vitest';
import { proverb, standardProverbs } from './index.ts';

const flip = (index) => ({ type: 'flip', index });
const guess = (text) => ({ type: 'guess', text });
const giveUp = { type: 'give-up' };
const after = (text, ...actions) =>
  actions.reduce(proverb.reduce, proverb.start(proverb.deal('s', { proverbs: [text] })));
const seen = (text, ...actions) => proverb.view(after(text, ...actions));
function rows({ cells }) {
  const marks = cells.map((cell) => cell.char ?? (cell.kind === 'empty' ? ' ' : '_'));
  return [marks.slice(0, 50).join(''), marks.slice(50).join('')];
}
const trimmedRows = (view) => rows(view).map((row) => row.trim());

// Seven letters, in cells 22 to 26 (with the apostrophe at 25) and 73 to 76 (with the mark at 76).
const TEXT = "Don't sit!";

describe('dealing a proverb', () => {
  it('draws each of the twenty standard proverbs', { tags: 'sweep' }, () => {
    const drawn = Array.from({ length: 300 }, (_, n) => proverb.deal(`${n}`).proverb);
    expect(new Set(standardProverbs).size).toBe(20);
    expect(new Set(drawn)).toEqual(new Set(standardProverbs));
  });

  it('keeps its deals for ever', () => {
    expect([proverb.id, proverb.rules]).toEqual(['proverb', 2]);
    expect(['a', 'b', 'parlour'].map((seed) => proverb.deal(seed))).toMatchInlineSnapshot(`
      [
        {
          "clue": null,
          "proverb": "Practice makes perfect.",
        },
        {
          "clue": null,
          "proverb": "You can lead a horse to water, but you can't make it drink.",
        },
        {
          "clue": null,
          "proverb": "Where there's a will, there's a way.",
        },
      ]
    `);
  });
});

describe('the board', () => {
  it('centres two rows of fifty, hiding letters and showing punctuation', () => {
    expect(rows(seen(TEXT))).toEqual([
      `${' '.repeat(22)}___'_${' '.repeat(23)}`,
      `${' '.repeat(23)}___!${' '.repeat(23)}`,
    ]);
  });

  it.each([
    ['the space nearest the middle', 'a bb cccc dd e f', 'a bb cccc', 'dd e f', false],
    ['the first of two as near', 'aa b cc', 'aa', 'b cc', false],
    ['nothing in one short word', 'a'.repeat(50), 'a'.repeat(50), '', false],
    ['a space after cell 50', `${'a'.repeat(50)} b`, 'a'.repeat(50), 'b', false],
    ['a space before a full row', `a ${'b'.repeat(50)}`, 'a', 'b'.repeat(50), false],
    ['cell 50 if the top is too long', `${'a'.repeat(51)} b`, 'a'.repeat(50), 'a b', true],
    ['cell 50 if the rest is too long', `a ${'b'.repeat(51)}`, `a ${'b'.repeat(48)}`, 'bbb', true],
  ])('breaks at %s', (_, text, top, bottom, runsOn) => {
    const view = seen(text, giveUp);
    expect([...trimmedRows(view), view.runsOn]).toEqual([top, bottom, runsOn]);
    expect(view.cells).toHaveLength(100);
  });

  it('shows an apostrophe however it is typed', () => {
    expect(trimmedRows(seen("a'b’c\u02bcd"))).toEqual(["_'_’_\u02bc_", '']);
  });

  it('hides digits and letters of any script, one to a cell', () => {
    const text = '7q\u0323𐐀ж-';
    expect(trimmedRows(seen(text))).toEqual(['____-', '']);
    expect(seen(text).cells[23]).toStrictEqual({ kind: 'hidden' });
    expect(seen(text, flip(23)).cells[23]).toEqual({ kind: 'shown', char: 'q\u0323' });
  });
});

describe('flipping', () => {
  it('shows just the cell flipped, out of half the letters rounded down', () => {
    expect(seen(TEXT).flipsLeft).toBe(3);
    const view = seen(TEXT, flip(26), flip(22));
    expect(trimmedRows(view)).toEqual(["D__'t", '___!']);
    expect(view).toMatchObject({ flipsLeft: 1, flipped: [26, 22], stars: null, answer: null });
  });

  it('refuses empty and shown cells, and any flip past the allowance', () => {
    const spent = after(TEXT, flip(22), flip(23), flip(24));
    expect([0, 99, 25, 22, 26, -1, 100, 1.5].map((i) => proverb.refusal(spent, flip(i)))).toEqual([
      ...['empty-cell', 'empty-cell', 'already-shown', 'already-shown', 'no-flips-left'],
      ...['malformed', 'malformed', 'malformed'],
    ]);
    expect(proverb.view(spent)).toMatchObject({ status: 'playing', flipsLeft: 0 });
  });

  it('goes on after a wrong guess', () => {
    expect(seen(TEXT, guess('no'), flip(22)).flipsLeft).toBe(2);
  });
});

describe('guessing', () => {
  it.each(['DON’T SIT', 'don\u02bct sit', 'dontsit', ' dön´t,\n sít. '])('accepts %j', (text) => {
    expect(seen(TEXT, guess(text)).status).toBe('won');
  });

  it('counts digits', () => {
    expect(seen('Catch 22', guess('catch 23')).status).toBe('playing');
  });

  it('refuses a guess with no letters, one already tried, and one far too long', () => {
    const state = after(TEXT, guess('No way'));
    const texts = ['', ' ?! ', 'NO-WAY!', 'a'.repeat(2001), 'a'.repeat(2000)];
    expect(texts.map((text) => proverb.refusal(state, guess(text)))).toEqual([
      ...['no-letters', 'no-letters', 'already-tried', 'too-long', null],
    ]);
  });

  it('earns a star for each flip left, and shows the rest', () => {
    const view = seen(TEXT, flip(22), guess('a'), guess('b'), guess(TEXT));
    expect(view).toMatchObject({ status: 'won', stars: 2, answer: TEXT, gaveUp: false });
    expect(trimmedRows(view)).toEqual(["Don't", 'sit!']);
    expect(seen(TEXT, flip(22), flip(23), flip(24), guess(TEXT)).stars).toBe(0);
    expect(seen(TEXT, guess(TEXT))).toMatchObject({ stars: 3, gaveUp: false });
  });

  it('loses on the third wrong guess', () => {
    const two = [guess('One!'), guess('two')];
    expect(seen(TEXT, ...two)).toMatchObject({
      status: 'playing',
      guesses: ['One!', 'two'],
      guessesLeft: 1,
      gaveUp: false,
    });
    const view = seen(TEXT, ...two, guess('three'));
    expect(view).toMatchObject({ status: 'lost', guessesLeft: 0, stars: null, gaveUp: false });
    expect(trimmedRows(view)).toEqual(["Don't", 'sit!']);
  });

  it('loses on giving up', () => {
    const view = seen(TEXT, guess('a'), guess('b'), giveUp);
    expect(view).toMatchObject({ status: 'lost', gaveUp: true, stars: null, answer: TEXT });
  });

  it('parses each action without its stray fields', () => {
    const types = ['flip', 'guess', 'give-up', 'other'];
    expect(types.map((type) => proverb.parseAction({ type, index: 3, text: 'a' }))).toStrictEqual([
      ...[flip(3), guess('a'), giveUp, undefined],
    ]);
  });
});
