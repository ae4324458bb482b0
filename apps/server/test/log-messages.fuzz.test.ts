// Commands go through each kind's schema into its rules, with no request in between. Most are ones that
// a page might send, so that the mangled ones meet logs in every state.
import { draw } from '@parlour/core';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { withJunk } from '../../../packages/core/test/junk.ts';
import { actorOf } from '../src/client-identity.ts';
import { Denied } from '../src/denied.ts';
import { KindLog } from '../src/logs/kind-log.ts';
import { KINDS } from '../src/logs/kinds.ts';
import { attempt, daysAgo, pupil, resultOf, secretOf, week } from './support/log-commands.ts';

const RUNS = Number(process.env.PARLOUR_FUZZ_RUNS ?? 900);
const MESSAGES_TO_A_LOG = 90;
const TOKENS = ['a', 'b', 'c'].map((digit) => digit.repeat(32));
const INVITATION = 'd'.repeat(32);
const DAYS = [0, 1, 12].map(daysAgo);
const RESULTS = DAYS.map(resultOf);
const START = { type: 'start', name: 'Ann', title: 'Home', invitation: INVITATION, since: DAYS[2] };
const LESSON = { ...week(2).assignment, lesson: { code: 'BCDFG', openedAt: 1 } };
const MARKS = {
  score: 0,
  tried: 1,
  total: 1,
  right: [],
  missed: [{ text: 'oar', typed: ['ore'] }],
};

/** For each kind: what its maker sends first, how visitor n is let in, and the commands to pick from. */
const SCENES = {
  devices: {
    first: [],
    credentials: () => ({}),
    commands: (pick) => [
      { type: 'add', data: 'AAAA' },
      { type: 'rewrite', through: `c${pick([1, 2, 5, 20])}` },
    ],
  },
  tables: {
    first: [START],
    credentials: () => ({ secret: INVITATION }),
    query: { day: DAYS[0], round: { member: 2, game: 'word' } },
    commands: (pick) => [
      ...RESULTS,
      START,
      ...['Bo', 'Cy', ' ann'].map((name) => ({ type: 'join', name })),
      { type: 'rename', member: pick([1, 2, 3]), name: pick(['Zoë', '😀']) },
      { type: 'retitle', title: pick(['', 'Us']) },
      { type: 'change-link', invitation: INVITATION },
      { type: pick(['remove', 'hand-over', 'leave']), member: pick([1, 2, 3]) },
      { type: 'replace-token', token: pick(TOKENS) },
    ],
  },
  classes: {
    first: [pupil(1), pupil(2), week(1)],
    credentials: (n) => (n === 0 ? {} : { claim: `${n}`, secret: secretOf(n) }),
    commands: (pick) => [
      ...[1, 2, 3].map((n) => attempt(pick(['oar', 'ore']), n)),
      { type: 'class', name: '3B', isArchived: pick([true, false]), updatedAt: pick([1, 2, 3]) },
      pupil(pick([1, 2, 3]), undefined, pick([1, 2, 3])),
      week(3),
      { type: 'assignment', assignment: LESSON },
      { type: 'seat', pupil: pick(['p1', 'p2']), room: 'BCDFG', seat: pick([1, 2]) },
      { type: 'hand-in', pupil: 'p1', attempt: attempt('', pick([1, 2])).attempt, marks: MARKS },
      { type: 'withdraw', pupil: 'p1', attempt: pick(['t1', 't2']) },
      { type: 'remove', id: pick(['p2', 'p3', 'a3']) },
      { type: 'teacher', secret: TOKENS[0] },
    ],
  },
};

/** A log's place, in memory. Only one writer uses it. */
function placeFor(texts) {
  const write = (from, added) => Boolean(texts.splice(from, Infinity, ...added));
  const store = {
    read: async (_, n, limit) => texts.slice(n, n + limit),
    append: async (_, n, added) => write(n, added),
    replace: async (_, __, whole) => write(0, whole),
  };
  return { store, name: '', lifetimeMs: 1e9, holdInMemory() {}, async takeStorage() {} };
}

const ALLOWANCE = {
  spend() {},
  admit(isAdmitted) {
    if (!isAdmitted) throw new Denied('not-allowed');
  },
};

/** Sends one log its messages, and notes in `seen` each refusal and each type that was accepted. */
async function sendMessages(name, seed, seen) {
  const [kind, { first, credentials, commands, query }] = [KINDS[name], SCENES[name]];
  let draws = 0;
  const pick = (items) => items[draw(seed, draws++, items.length)];
  const sometimesMangled = (value) =>
    pick([true, false, false])
      ? JSON.parse(JSON.stringify(withJunk(JSON.stringify(value), `${seed}/${draws}`)))
      : value;
  const at = Date.now();
  const visitors = TOKENS.map((token, n) => ({ actor: actorOf(token), at, ...credentials(n) }));
  // Any error but a denial would be taken for the store's, and the request would be sent for ever.
  const ask = (log, visitor, request, allowance = ALLOWANCE) =>
    log.exchange(visitor, { commands: [], query, ...request }, allowance).catch((error) => {
      if (!(error instanceof Denied) || error.reason !== 'not-allowed') throw error;
    });

  const texts = [];
  const log = new KindLog(placeFor(texts), kind);
  const opening = first.map((command, n) => ({ id: `first${n}`, command }));
  await ask(log, visitors[0], { commands: opening }, { ...ALLOWANCE, create: (write) => write(0) });
  for (let n = 0; n < MESSAGES_TO_A_LOG; n++) {
    const command = sometimesMangled(pick(commands(pick)));
    const asked = query && v.safeParse(kind.Query, sometimesMangled(query));
    const before = [...texts];
    const page = await ask(log, pick([visitors[0], ...visitors]), {
      commands: [{ id: `c${n}`, command }],
      query: asked?.success ? asked.output : query,
    });
    const refusal = page ? page.refusals[0] : 'not-allowed';
    seen.add(refusal ?? command.type);
    if (refusal) expect(texts).toEqual(before);
    expect(JSON.stringify(page ?? '')).not.toContain(visitors[0].actor);
  }

  const replayed = new KindLog(placeFor(texts), kind);
  for (const visitor of visitors) {
    const page = await ask(replayed, visitor);
    expect(page).toEqual(await ask(log, visitor));
    expect(page?.damaged ?? 0).toBe(0);
  }
  for (const token of TOKENS) expect(texts.join()).not.toContain(`"secret":"${token}"`);
}

test.each(Object.keys(KINDS))(
  'a log of %s refuses a command and is unchanged, or takes it and replays the same',
  { timeout: 30_000 + RUNS * 20 },
  async (name) => {
    const seen = new Set();
    for (let run = 0; run < RUNS / MESSAGES_TO_A_LOG; run++) {
      await sendMessages(name, `${name} ${run}`, seen).catch((cause) => {
        throw new Error(`Failed on "${name} ${run}".`, { cause });
      });
    }
    const types = SCENES[name].commands(([item]) => item).map(({ type }) => type);
    expect([...seen]).toEqual(expect.arrayContaining(['malformed', 'not-allowed', ...types]));
  },
);
