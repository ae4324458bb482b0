// @vitest-environment node
import { begin, spell } from '@parlour/core';
import { openLink, sealLink } from '@parlour/core/link';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import challenges from '../fixtures/challenges-2.json';
import fixtures from '../fixtures/links-1.json';
import later from '../fixtures/links-2.json';
import { FUZZ, FUZZ_TIMEOUT, mangled } from '../test/mangle.ts';
import { GAMES } from '../test/random-round.ts';
import { unpackChallenge } from '../test/challenges.ts';
import { LINK_ERRORS, pack, unpack } from './features/links/packing.ts';
import { dealRound, unpackList } from './features/lists/link.ts';
import { reportAsRows } from './features/reports/grid.tsx';
import { findHandIns } from './features/reports/hand-ins.ts';
import { reportSchema } from './features/reports/report.ts';
import { tallyOf } from './features/reports/tally.ts';

const RELEASED = [...fixtures.challenges, ...fixtures.lists, ...challenges, ...later.lists];
const SAMPLES = RELEASED.map(({ link }) => {
  const [id, kind, text] = link.split(/\/#|=/);
  return { game: [...GAMES, spell].find((game) => game.id === id), kind, text };
});
const LINKS = SAMPLES.map(({ text }) => text);

function expectPlayableOrNamed({ game, kind }, text) {
  const { ok, error, value } = (kind === 'list' ? unpackList : unpackChallenge)(game, text);
  if (!ok) {
    expect(Object.keys(LINK_ERRORS)).toContain(error);
    return;
  }
  const deal = value.playthrough?.deal ?? dealRound(game, value, 0);
  expect(game.view(begin(game, deal).state).status).toBe('playing');
}

/** JSON with one value somewhere inside it replaced. */
function replaced(value, [step, ...path], junk) {
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return junk;
  const key = keys[step % keys.length];
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], path, junk) });
}

test(
  'a mangled link opens as it was sent, or gives a named error',
  () => {
    const originals = LINKS.map(unpack);
    fc.assert(
      fc.property(mangled(LINKS, fc.string({ maxLength: 1 })), (pieces) => {
        const unpacked = unpack(pieces.join(''));
        if (unpacked.ok) expect(originals).toContainEqual(unpacked);
        else expect(LINK_ERRORS).toHaveProperty(unpacked.error);
      }),
      FUZZ,
    );
  },
  FUZZ_TIMEOUT,
);

test(
  'mangled bytes under a sound checksum give a round or a named error',
  () => {
    const cases = SAMPLES.map((sample) =>
      fc.tuple(fc.constant(sample), mangled([openLink(sample.text).bytes], fc.nat(255))),
    );
    fc.assert(
      fc.property(fc.oneof(...cases), ([sample, bytes]) =>
        expectPlayableOrNamed(sample, sealLink(Uint8Array.from(bytes)).text),
      ),
      FUZZ,
    );
  },
  FUZZ_TIMEOUT,
);

test(
  'mangled contents give a round or a named error',
  () => {
    const path = fc.array(fc.nat(), { maxLength: 5 });
    fc.assert(
      fc.property(
        fc.constantFrom(...SAMPLES),
        path,
        fc.jsonValue({ maxDepth: 2 }),
        (sample, steps, junk) =>
          expectPlayableOrNamed(sample, pack(replaced(unpack(sample.text).value, steps, junk))),
      ),
      FUZZ,
    );
  },
  FUZZ_TIMEOUT,
);

test(
  'a mangled result link gives a report that can be kept and counted, or a named error',
  () => {
    const links = later.results.map(({ link }) => link);
    const inText = mangled([links.join(' and\n')], fc.string({ maxLength: 1 })).map((pieces) =>
      pieces.join(''),
    );
    const inContents = fc
      .tuple(
        fc.constantFrom(...links),
        fc.array(fc.nat(), { maxLength: 6 }),
        fc.jsonValue({ maxDepth: 2 }),
      )
      .map(
        ([link, steps, junk]) =>
          `#result=${pack(replaced(unpack(link.split('=')[1]).value, steps, junk))}`,
      );
    fc.assert(
      fc.property(fc.oneof(inText, inContents), (text) => {
        const { reports, failures } = findHandIns(text);
        for (const { error } of failures) expect(LINK_ERRORS).toHaveProperty(error);
        for (const [id, results] of reports) {
          const tally = tallyOf(
            v.parse(reportSchema, { ...results, format: 1, id, updatedAt: 0 }),
            'en',
          );
          expect(tally.unreadable).toBe(0);
          expect(reportAsRows(results.game, tally)[0]).toContain('Pupil');
        }
      }),
      FUZZ,
    );
  },
  FUZZ_TIMEOUT,
);

test(
  'in a pasted batch, each whole link counts once, whatever is around it and however it is wrapped',
  () => {
    const link = fc.constantFrom(...later.results);
    const chatter = fc.string({
      unit: fc.oneof(
        fc.constantFrom(...'\n\r >#=%'.split('')),
        fc.string({ unit: 'binary', maxLength: 1 }),
      ),
    });
    const message = fc.record({
      sent: link,
      before: chatter,
      after: chatter,
      lineBreak: fc.constantFrom('', '\n', '\r\n', '\n> ', '\r\n>> ', ' '),
      width: fc.integer({ min: 20, max: 80 }),
      label: fc.constantFrom('#result=', '%23result%3D', '%2523result%253d'),
      lost: fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 100 })),
    });
    function textOf({ sent, before, after, lineBreak, width, label, lost }) {
      const sealed = sent.link.split('=')[1];
      const lines = sealed.slice(0, sealed.length - lost).match(new RegExp(`.{1,${width}}`, 'g'));
      // A full stop keeps chance from supplying a lost ending.
      return `${before}http://localhost/report/${label}${lines.join(lineBreak)}${lost ? '.' : ''}${after}`;
    }
    fc.assert(
      fc.property(fc.array(message, { maxLength: 5 }), (messages) => {
        const { reports, failures } = findHandIns(messages.map(textOf).join('\n'));
        const whole = messages.filter(({ lost }) => lost === 0);
        const names = [...reports.values()].flatMap(({ pupils }) => pupils.map(({ name }) => name));
        expect(names).toEqual([...new Set(whole.map(({ sent }) => sent.name))]);
        expect(failures).toHaveLength(messages.length - whole.length);
      }),
      FUZZ,
    );
  },
  FUZZ_TIMEOUT,
);
