import { describe, expect, it } from 'vitest';
import { fc } from './fast-check.ts';
import { begin, load, play, replay, save } from '../src/index.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/**
 * The suite that every game passes, in every mode.
 *
 * - `options`: an arbitrary that covers every mode.
 * - `moves(state)`: actions worth trying, legal or not. A running game has a legal one among them.
 * - `disguise(state)`: a state that differs only in what the player may not see yet.
 * - `runs`: how many rounds each check plays, if fewer than usual will do.
 */
export function describeContract(game, { options, moves, disguise, runs }) {
  const assert = (property) => void fc.assert(property, runs && { numRuns: runs });
  const rounds = fc
    .tuple(fc.string(), options, fc.array(fc.nat(), { maxLength: 120, size: 'max' }))
    .map(([seed, given, picks]) => {
      const steps = [deepFreeze(begin(game, game.deal(seed, deepFreeze(given))))];
      for (const n of picks) {
        const last = steps.at(-1);
        const tries = moves(last.state);
        if (game.view(last.state).status !== 'playing') break;
        steps.push(deepFreeze(play(game, last, deepFreeze(tries[n % tries.length]))));
      }
      return { seed, given, states: steps.map((step) => step.state), last: steps.at(-1) };
    });
  const forRounds = (check) => assert(fc.property(rounds, (round) => void check(round)));
  const forStates = (check) => forRounds(({ states }) => new Set(states).forEach((s) => check(s)));
  const isPlaying = (state) => game.view(state).status === 'playing';

  describe(`the contract: ${game.id}`, () => {
    it('deals the same JSON from the same seed, and parses it back', () =>
      forRounds(({ seed, given, last }) => {
        expect(game.deal(seed, given)).toStrictEqual(last.deal);
        expect(game.parseDeal(throughJson(last.deal))).toStrictEqual(last.deal);
      }));

    it('names an unknown option', () => {
      expect(() => game.deal('seed', { colour: 'red' })).toThrow('"colour"');
    });

    it('never mutates its input, and needs no `this`', () => {
      const { reduce, refusal, view } = game;
      forRounds(({ last }) => {
        const state = throughJson(last.state);
        view(state);
        for (const action of moves(last.state)) {
          refusal(state, action);
          reduce(state, action);
        }
        expect(state).toStrictEqual(last.state);
      });
    });

    it('has states and views that survive JSON', () =>
      forStates((state) => {
        expect(throughJson(state)).toStrictEqual(state);
        expect(throughJson(game.view(state))).toStrictEqual(game.view(throughJson(state)));
      }));

    it('replays and loads to the state of live play', () =>
      forRounds(({ last }) => {
        expect(replay(game, last.deal, last.actions).at(-1)).toStrictEqual(last.state);
        const loaded = load(game, throughJson(save(game, last)));
        expect(loaded).toStrictEqual({ ok: true, playthrough: last });
      }));

    it('gives a reason for just the actions that it refuses, and always has a way on', () =>
      forStates((state) => {
        const accepted = moves(state).map((action) => game.reduce(state, action) !== state);
        expect(moves(state).map((a) => game.refusal(state, a) === null)).toEqual(accepted);
        expect(accepted.includes(true)).toBe(isPlaying(state));
      }));

    it('refuses everything once finished', () => {
      let finished = 0;
      forRounds(({ states, last }) => {
        if (isPlaying(last.state)) return;
        finished++;
        const actions = states.slice(-4).flatMap((state) => moves(state));
        expect(actions.filter((a) => game.reduce(last.state, a) !== last.state)).toEqual([]);
        expect(new Set(actions.map((a) => game.refusal(last.state, a)))).toEqual(
          new Set(['game-over']),
        );
      });
      expect(finished).toBeGreaterThan(0);
    });

    it('shrugs off junk, and actions with a spoiled field', () =>
      assert(
        fc.property(rounds, fc.anything(), fc.nat(), ({ states }, junk, n) => {
          const state = states[n % states.length];
          const spoiled = moves(state).flatMap((action) =>
            Object.keys(action).map((field) => ({ ...action, [field]: junk })),
          );
          for (const action of [junk, ...spoiled].filter((a) => !game.parseAction(a))) {
            expect(game.reduce(state, action)).toBe(state);
            expect(game.refusal(state, action)).toBe(isPlaying(state) ? 'malformed' : 'game-over');
          }
        }),
      ));

    it('parses a spoiled deal to nothing, or to a deal that starts', () =>
      assert(
        fc.property(rounds, fc.jsonValue(), ({ last }, junk) => {
          expect(game.parseDeal(junk)).toBeUndefined();
          for (const field of Object.keys(last.deal)) {
            const deal = game.parseDeal({ ...last.deal, [field]: junk });
            expect(deal === undefined || isPlaying(game.start(deal))).toBe(true);
          }
        }),
      ));

    it('shows nothing hidden: a state with other secrets has the same view', () => {
      let disguised = 0;
      forStates((state) => {
        if (!isPlaying(state)) return;
        const twin = disguise(state);
        if (JSON.stringify(twin) !== JSON.stringify(state)) disguised++;
        expect(game.view(twin)).toStrictEqual(game.view(state));
      });
      expect(disguised).toBeGreaterThan(0);
    });
  });
}
