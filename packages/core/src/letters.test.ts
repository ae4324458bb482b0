import { describe, expect, it } from 'vitest';
import { characters, fold, tidy } from './letters.ts';

describe('letters', () => {
  it('tidies accents and every kind of space', () => {
    expect(tidy('\ufeff cafe\u0301\u00a0\t au\r\nlait ')).toBe('café au lait');
  });

  it.each([
    ['marks with no composed form', 'q\u0323\u0307'],
    ['an astral letter', '𐐀'],
    ['a flag', '🇬🇧'],
    ['a skin tone', '👍🏽'],
    ['a joined emoji', '👨‍👩‍👧'],
    ['a letter and its non-joiner', 'ی\u200c'],
    ['a letter and its joiner', 'र\u200d'],
    ['a line break', '\n'],
  ])('counts %s as one character', (_, char) => {
    expect(characters(`a${char}b`)).toEqual(['a', char, 'b']);
  });

  it('finds no characters in no text', () => {
    expect(characters('')).toEqual([]);
  });

  it('folds case and accents, and nothing else', () => {
    expect(fold('Crème brûlée, İ!')).toBe('CREME BRULEE, I!');
    expect(['Straße', 'STRAẞE', 'strasse'].map(fold)).toEqual(Array(3).fill('STRASSE'));
    expect(fold('ø')).toBe('Ø');
  });
});
