// @vitest-environment node
import { begin } from '@parlour/core';
import { openLink, sealLink } from '@parlour/core/link';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FUZZ, FUZZ_TIMEOUT, mangled } from '../test/mangle.ts';
import { GAMES } from '../test/random-round.ts';
import { dealEntry } from '@parlour/games/kit';
import { unpackChallenge } from './features/challenge/link.ts';
import later from '../fixtures/links-2.json';
import fixtures from '../fixtures/links-1.json';
import { LINK_ERRORS } from './features/links/link-errors.ts';
import { pack, unpack } from './features/links/packing.ts';
import { unpackList } from './features/lists/link.ts';
import { findHandIns } from './features/reports/hand-ins.ts';
import { tallyOf } from './features/reports/tally.ts';

const SAMPLES = [...fixtures.challenges, ...fixtures.lists].map(({ link }) => {
  const [id, kind, text] = link.split(/\/#|=/);
  return { game: GAMES.find((game) => game.id === id), kind, text };
});
const LINKS = SAMPLES.map(({ text }) => text);

function expectPlayableOrNamed({ game, kind }, text) {
  const { ok, error, value } = (kind === 'list' ? unpackList : unpackChallenge)(game, text);
  if (!ok) {
    expect(Object.keys(LINK_ERRORS)).toContain(error);
    return;
  }
  const deal = value.playthrough?.deal ?? dealEntry(game, value.entries, 0, value.mode);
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
  'a mangled result link gives a report that can be counted, or a named error',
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
        for (const results of reports.values()) expect(tallyOf(results, 'en').unreadable).toBe(0);
      }),
      FUZZ,
    );
  },
  FUZZ_TIMEOUT,
);
