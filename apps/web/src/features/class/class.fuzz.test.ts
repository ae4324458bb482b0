// @vitest-environment node
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FUZZ, FUZZ_TIMEOUT, mangled } from '../../../test/mangle.ts';
import { listSchema, MAX_NAME } from '../lists/list.ts';
import { readList } from '../lists/reading/read-list.ts';
import { sectionsOf } from '../lists/reading/sections.ts';
import { cardAsText, parseCard } from './card.ts';
import { labelsOf, matchName } from './filing.ts';
import { readRegister } from './register.ts';

const REGISTERS = [
  'Red:\n1. Sam Lee\n2. Zoé O’Neill\nBlue:\n3. Sam Lee',
  'Ada Khan = Red\nLee, Ben = Blue',
  'Class list,,,\r\nUPN,Surname,Forename,Group\r\nA100,Lee,Sam,Red\r\nA200,"O’Neill",Zoé,Blue\r\nTotal: 2,,,',
  '1001\t"Lee, Sam"\t3B\n1002\t"Khan, Ada"\t3B',
  'Nom;Prénom;Groupe\nLee;Sam;A\nKhan;Ada;B',
  'Sam Lee, Ada Khan, Cy Fox',
];
const TERMS = [
  'Autumn\nWeek 1:\n1. oar = It rows\n2. keel\n\nWeek 2:\n1. mast\n2. oar',
  'Week 1: oar, keel\nWeek 2: mast, oar',
  'Week 1\tWeek 2\noar\tmast\nkeel\toar',
  'Week,Word,Clue\n1,oar,rows\n,keel,below\n2,mast,above',
];
const piece = fc.oneof(
  fc.constantFrom(
    ...',;\t\n\r "=|:.1\u0301\u00a0\0'.split(''),
    ' = ',
    'Name',
    'Week 3',
    'x'.repeat(70),
  ),
  fc.string({ unit: 'binary', maxLength: 2 }),
);
const textFrom = (samples) => mangled(samples, piece).map((pieces) => pieces.join(''));

const fuzz = (title, samples, check) =>
  test(title, () => fc.assert(fc.property(textFrom(samples), check), FUZZ), FUZZ_TIMEOUT);

fuzz(
  'a mangled register gives names that can be kept, and none leads to another pupil',
  REGISTERS,
  (text) => {
    for (const { pupils } of readRegister(text)) {
      const register = pupils.map(({ name }, at) => ({ id: `${at}`, name, number: at + 1 }));
      const labels = labelsOf(register);
      pupils.forEach(({ name, group }, at) => {
        expect(name).toMatch(/\p{L}/u);
        for (const each of [name, group]) {
          expect(each).toBe(each.trim());
          expect(each.length).toBeLessThanOrEqual(MAX_NAME);
        }
        expect([undefined, register[at]]).toContain(matchName(labels.get(`${at}`), register));
      });
    }
  },
);

fuzz('a mangled term’s file gives lists that can be stored', TERMS, (text) => {
  for (const { name, entries } of sectionsOf(readList(text, 'word'), 'word'))
    v.parse(listSchema, {
      format: 2,
      id: 'a',
      name: name || 'a',
      game: 'word',
      language: 'en',
      updatedAt: 0,
      entries,
    });
});

fuzz(
  'a mangled card is refused, or reads back the same',
  ['BCDFGH-12-0123', 'bcd fgh-1-9999'],
  (text) => {
    const card = parseCard(text);
    expect(card && parseCard(cardAsText(card))).toEqual(card);
  },
);
