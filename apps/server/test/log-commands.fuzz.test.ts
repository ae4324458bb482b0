import { draw, pick, save, spell, word } from '@parlour/core';
import { dailySet } from '@parlour/core/daily';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { withJunk } from '../../../packages/core/test/junk.ts';
import { classes } from '../src/logs/classes.ts';
import { tables } from '../src/logs/tables.ts';

const RUNS = Number(process.env.PARLOUR_FUZZ_RUNS ?? 300);
/** A log is begun afresh after this many, since junk soon removes what the rest need. */
const RUNS_A_LOG = 10;
const day = '2027-01-06';
const at = Date.parse(`${day}T12:00Z`);
const invitation = 'a'.repeat(32);
const owner = { actor: 'owner', at };
const member = { actor: 'member', at, secret: invitation };
const card = { actor: 'anyone', at, claim: '1', secret: '1234' };

const deal = dailySet(day).word;
const guesses = [...new Set(deal.word.toLowerCase())].map((letter) => ({ type: 'guess', letter }));
const won = save(word, { deal, actions: guesses });
const result = { type: 'result', day, game: 'word', startedOn: day, helped: false, save: won };

const work = {
  name: 'Week 1',
  due: day,
  group: '',
  lesson: { code: 'BCDFG', openedAt: at },
  updatedAt: 1,
};
const attempt = (assignment, actions) => ({
  id: `t${assignment}`,
  assignment,
  startedAt: at,
  day,
  tricky: [{ text: 'mast', clue: null }],
  isTrickyOnly: false,
  rounds: [{ actions, helped: false }],
});
const ada = { id: 'p1', name: 'Ada', number: 1, groups: [{ group: '', from: day }], updatedAt: 1 };
const words = spell.deal('', { words: ['oar', 'keel'] });
const marks = {
  score: 1,
  tried: 2,
  total: 2,
  right: ['oar'],
  missed: [{ text: 'keel', typed: ['keal'] }],
};

/** Each kind, with the commands that open a log of it, and some that may follow. */
const KINDS = [
  {
    name: 'table',
    kind: tables,
    query: { day, round: { member: 2, game: 'word' } },
    opening: [
      [owner, { type: 'start', name: 'Ann', title: '', invitation, since: day }],
      [member, { type: 'join', name: 'Bo' }],
    ],
    later: [
      [owner, result],
      [member, result],
      [member, { type: 'rename', member: 2, name: 'Cy' }],
      [owner, { type: 'retitle', title: 'Ours' }],
      [owner, { type: 'hand-over', member: 2 }],
      [owner, { type: 'remove', member: 2 }],
    ],
  },
  {
    name: 'class',
    kind: classes,
    opening: [
      [owner, { type: 'pupil', pupil: ada, secret: card.secret }],
      [
        owner,
        { type: 'assignment', assignment: { ...work, id: 'a1', game: 'spell', deals: [words] } },
      ],
      [
        owner,
        { type: 'assignment', assignment: { ...work, id: 'a2', game: 'word', deals: [deal] } },
      ],
    ],
    later: [
      [card, { type: 'attempt', attempt: attempt('a1', [{ type: 'answer', text: 'ore' }]) }],
      [card, { type: 'attempt', attempt: attempt('a2', guesses) }],
      [card, { type: 'seat', pupil: 'p1', room: 'BCDFG', seat: 1 }],
      [
        owner,
        { type: 'hand-in', pupil: 'p1', attempt: { ...attempt('a1', []), rounds: [] }, marks },
      ],
      [
        owner,
        {
          type: 'assignment',
          assignment: { ...work, id: 'a1', game: 'spell', deals: [words], updatedAt: 2 },
        },
      ],
      [owner, { type: 'withdraw', pupil: 'p1', attempt: 'ta1' }],
    ],
  },
];

const asSent = (value) => JSON.parse(JSON.stringify(value));

test.each(KINDS)(
  'a mangled command to a $name is refused, or leaves a log that shows the same once it is rewritten',
  { timeout: 30_000 + RUNS * 20 },
  ({ name, kind, query, opening, later }) => {
    const outcomes = new Set();
    const views = (state) => [owner, member, card].map((each) => kind.view(state, each, query));
    const replay = (entries) =>
      entries.reduce((state, each) => kind.reduce(state, each), kind.start(owner));

    for (let run = 0; run < RUNS; run += RUNS_A_LOG) {
      let state = kind.start(owner);
      const log = [];
      function send(visitor, raw) {
        const parsed = v.safeParse(kind.Command, asSent(raw));
        const verdict = parsed.success && kind.judge(state, parsed.output, visitor);
        if (!verdict?.event) return 'refused';
        log.push(asSent({ actor: visitor.actor, at, id: `${log.length}`, event: verdict.event }));
        state = kind.reduce(state, asSent(log.at(-1)));
        views(state);
        return 'taken';
      }
      for (const each of opening) expect(send(...each)).toBe('taken');
      for (let n = run; n < run + RUNS_A_LOG; n++) {
        const seed = `${name} ${n}`;
        const [visitor, command] = pick(seed, 8, [...opening, ...later]);
        if (draw(seed, 9, 3) === 0) send(visitor, command);
        outcomes.add(send(visitor, withJunk(JSON.stringify(command), seed)));
      }
      expect(views(replay(kind.rewrite(state, log))), `${name} ${run}`).toEqual(views(state));
    }
    expect(outcomes).toEqual(new Set(['refused', 'taken']));
  },
);
