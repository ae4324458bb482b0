import { describe, expect, it } from 'vitest';
import { proverb, proverbProblem, typedCells } from './index.ts';

const guess = (text) => ({ type: 'guess', text });
/** A round in which the letters at these places, counting letters alone, are flipped. */
function round(language, text, flips = [], mustFit = true) {
  const start = proverb.start(proverb.deal('s', { proverbs: [text], language, mustFit }));
  const hidden = proverb.view(start).cells.flatMap(({ kind }, at) => (kind === 'hidden' ? at : []));
  return flips.map((n) => ({ type: 'flip', index: hidden[n] })).reduce(proverb.reduce, start);
}

describe('a guess in a language', () => {
  it.each([
    ['es', 'el año', 'EL AN\u0303O', true],
    ['es', 'el año', 'el ano', false],
    ['es-MX', 'el ano', 'el año', false],
    [undefined, 'el año', 'el ano', true],
    ['en', 'el año', 'el ano', true],
    ['es', '¿Más vale?', 'mas vale', true],
    ['pl', 'mała łyżka', 'mala lyzka', true],
    [undefined, 'mała łyżka', 'mala lyzka', false],
    ['de', 'Schöne Grüße, Bär', 'schoene gruesse baer', true],
    ['de', 'Schöne Grüße', 'SCHÖNE GRUESSE', true],
    ['de', 'schön', 'schon', false],
    ['de', 'dass', 'daß', true],
    ['fr', 'Loin du cœur', 'loin du coeur', true],
    ['da', 'Blå sø, træ', 'blaa soe trae', true],
    ['da', 'Blå sø, træ', 'bla so trae', true],
    ['sv', 'Här är ön', 'har ar on', true],
    ['is', 'Það', 'thad', true],
    ['tr', 'Işık İyi', 'isik iyi', true],
    ['tr', 'ışık iyi', 'IŞIK İYİ', true],
    ['ru', 'Всё моё', 'все мое', true],
    ['ru', 'мой', 'мои', false],
    ['es', 'мой', 'мои', false],
    ['uk', 'ґанок', 'ганок', true],
    ['uk', 'кіт', 'кит', false],
    ['el', 'Ο σοφός', 'ο σοφοσ', true],
    ['he', 'שָׁלוֹם', 'שלומ', true],
    ['ar', 'الأُسرة', 'الاسره', true],
    ['en', 'Catch 22', 'catch 23', false],
  ])('in %s, for "%s", "%s" wins: %s', (language, text, typed, wins) => {
    const state = proverb.reduce(round(language, text, [], false), guess(typed));
    expect(proverb.view(state).status).toBe(wins ? 'won' : 'playing');
  });

  it('is not charged twice for another spelling', () => {
    const state = proverb.reduce(round('de', 'Ende gut', [], false), guess('schön'));
    expect(['schoen', 'schon', '…'].map((text) => proverb.refusal(state, guess(text)))).toEqual([
      'already-tried',
      null,
      'no-letters',
    ]);
  });

  it('wins even when it is like a wrong one', () => {
    const state = proverb.reduce(round('sv', 'poet', [], false), guess('pot'));
    expect(proverb.view(proverb.reduce(state, guess('pöt'))).status).toBe('won');
  });
});

describe('a deal', () => {
  it('holds only the options given, and the view tells of them', () => {
    expect(proverb.deal('s', { proverbs: ['Go'], mustFit: false })).toStrictEqual({
      proverb: 'Go',
      clue: null,
    });
    expect(proverb.view(round(undefined, 'Go on', [0], false))).toMatchObject({
      language: null,
      direction: 'ltr',
      mustFit: false,
      starsPossible: 2,
      flipsLeft: 1,
    });
    const state = round('HE', 'סוף טוב');
    expect(proverb.view(state)).toMatchObject({ language: 'he', direction: 'rtl', mustFit: true });
    expect(proverb.parseDeal(state.deal)).toStrictEqual({
      proverb: 'סוף טוב',
      clue: null,
      language: 'he',
      mustFit: true,
    });
    expect(() => proverb.deal('s', { mustFit: 1 })).toThrow(
      'Option "mustFit" must be one of false, true.',
    );
  });

  it("prefers an entry's own clue", () => {
    expect(proverb.deal('s', { proverbs: [{ text: 'Go', clue: 'Own' }], clue: 'All' }).clue).toBe(
      'Own',
    );
  });

  it('refuses other scripts only in a language', () => {
    expect([proverbProblem('熟能生巧', 'zh'), ...['熟能生巧'].map(proverbProblem)]).toEqual([
      'unsupported-script',
      null,
    ]);
    expect(() => round('zh', '熟能生巧')).toThrow('has a script that cannot be played');
  });
});

describe('a guess that must fit', () => {
  it.each([
    ['en', "Don't sit!", [], 'dont sat', true],
    ['en', "Don't sit!", [], 'do nts at', true],
    ['en', "Don't sit!", [], 'dont st', false],
    ['en', "Don't sit!", [], 'dont ssit', false],
    ['en', "Don't sit!", [5], 'dont sat', false],
    ['en', "Don't sit!", [5], 'WONT SIT', true],
    [undefined, "Don't sit!", [5], 'wont sít', true],
    ['de', 'so schön', [], 'so groesse', true],
    ['de', 'so schön', [], 'da Bäume', true],
    ['de', 'so schön', [], 'so Feuer', true],
    ['de', 'so schön', [], 'so Blüte', true],
    ['de', 'so schön', [5], 'da schoen', true],
    ['de', 'so schön', [5], 'da schon', false],
    ['de', 'so schön', [], 'so schlimm', false],
    ['da', 'en sø', [3], 'et so', true],
    ['nb', 'en sø', [], 'et paa', true],
    ['is', 'já', [], 'thu', true],
    ['fr', 'le cœur', [], 'la soeur', true],
    ['es-DE', 'el mar', [], 'el buey', false],
  ])('in %s, on "%s" with %j flipped, "%s" fits: %s', (language, text, flips, typed, fits) => {
    const state = round(language, text, flips);
    expect(proverb.refusal(state, guess(typed))).toBe(fits ? null : 'does-not-fit');
    expect(typedCells(proverb.view(state), typed).fits).toBe(fits);
  });
});

describe('half-typed text', () => {
  /** The board's letters with what is typed over them; a clash is in brackets. */
  function laid(language, text, typed, flips) {
    const view = proverb.view(round(language, text, flips));
    const { cells, extra } = typedCells(view, typed);
    const marks = view.cells.flatMap((cell, at) => {
      if (cells[at]) return cells[at].clash ? `[${cells[at].text}]` : cells[at].text;
      return cell.kind === 'empty' ? [] : (cell.char ?? '_');
    });
    return `${marks.join(' ')}${extra ? ` +${extra}` : ''}`;
  }

  it.each([
    ['en', "Don't sit!", '', [], "_ _ _ ' _ _ _ _ !"],
    ['en', "Don't sit!", ' Do, nt S', [], "D o n ' t S _ _ !"],
    ['en', "Don't sit!", 'dnt s', [0, 1], "d [n] t ' s _ _ _ !"],
    ['en', "Don't sit!", 'dont ssits', [], "d o n ' t s s i ! +2"],
    ['es', 'el año', 'el ano', [3], 'e l a [n] o'],
    ['de', 'schön ist es', 'schoe', [], 's c h o e _ _ _ _ _'],
    ['de', 'schön ist es', 'schoen', [], 's c h oe n _ _ _ _ _'],
    ['de', 'schön ist es', 'schOEn i', [], 's c h OE n i _ _ _ _'],
    ['de', 'schön ist es', 'schoe', [3], 's c h oe _ _ _ _ _ _'],
    ['de', 'schön ist es', 'scho en', [], 's c h o e n _ _ _ _'],
    ['de', 'Feuer ist', 'Feuer i', [], 'F e u e r i _ _'],
    ['de', 'Feuer ist', 'Feuerist', [], 'F e u e r i s t'],
    ['de', 'Feuer ist', 'Feuerr is', [], 'F e u e r r i s'],
    ['de', 'Fuß', 'Fuss', [], 'F u ss'],
    ['de', 'Poet a', 'Poeta', [], 'P o e t a'],
  ])(
    'in %s, on "%s", "%s" with %j flipped lies as %s',
    (language, text, typed, flips, expected) => {
      expect(laid(language, text, typed, flips)).toBe(expected);
    },
  );
});
