// Simulated players on one board. They answer from their own view. Only "it dawns on me", which
// comes when enough of a text is shown for their skill, reads the deal.
import { draw } from '../src/random.ts';
import { dealRounds, openRoom, reduceRoom, roomDeadline, roomView } from '../src/room/index.ts';
import { solve } from '../src/shut-the-box/coach/index.ts';
import { simonPads } from '../src/simon/index.ts';
import { planOf } from './room.ts';

const BY_FREQUENCY = 'eaiorntlscuhmpgdbkywfvzxjq'.split('');

function chanceOf(seed) {
  let n = 0;
  const chance = () => draw(seed, n++, 2 ** 32) / 2 ** 32;
  return { chance, any: (items) => items[Math.floor(chance() * items.length)] };
}

/** What a player who does not know the text would write: its shown letters, and any for the rest. */
const filled = (chars, { any }) => chars.map((char) => char ?? any(BY_FREQUENCY)).join('');

function guessOrAsk({ player, beat, answer, luck }, chars, ask) {
  const { chance } = luck;
  const { you, board, rows } = beat;
  const letters = chars.filter((char) => char === null || /\p{L}/u.test(char));
  const shown = letters.filter(Boolean).length / letters.length + (board.meaning ? 0.15 : 0);
  // The part of the text that this player needs to see, this round.
  player.needs ??= 0.72 - 0.45 * player.skill + 0.5 * (chance() - 0.5);
  const hasKnown = player.knows;
  player.knows =
    player.way === 'copies' ? rows.some(({ mark }) => mark === 'has-it') : shown >= player.needs;
  const isSure = player.way === 'stalls' ? hasKnown : player.knows;
  if (you.may.includes('guess')) {
    const slips =
      board.game === 'proverb' && you.tried.length === 0 && chance() < 0.2 - 0.15 * player.skill;
    if (isSure) return { type: 'guess', text: slips ? answer.slice(1) : answer };
    const isRash = player.way === 'guesses' || chance() < 0.1 || !you.may.includes(ask.type);
    // A blind guess is right now and then, the oftener the more is shown.
    if (isRash)
      return { type: 'guess', text: chance() < 0.15 * shown ? answer : filled(chars, luck) };
  }
  return you.may.includes(ask.type) ? ask : { type: 'pass' };
}

const ANSWERS = {
  proverb(turn) {
    const { cells } = turn.beat.board;
    const chars = cells.map((cell) => (cell.kind === 'hidden' ? null : (cell.char ?? ' ')));
    const index = turn.luck.any([...chars.keys()].filter((at) => chars[at] === null));
    return guessOrAsk(turn, chars, { type: 'cell', index });
  },
  word(turn) {
    const { letters, tried } = turn.beat.board;
    const likely = BY_FREQUENCY.filter((letter) => !tried.includes(letter));
    const letter = turn.luck.any(likely.slice(0, Math.round(16 - 12 * turn.player.skill)));
    return guessOrAsk(turn, letters, { type: 'letter', letter });
  },
  'shut-the-box'({ player, beat: { you }, luck: { chance, any } }) {
    if (player.way === 'stalls' && you.choices.length > 5) return undefined;
    const isBest = player.way !== 'guesses' && chance() < player.skill;
    return {
      type: 'shut',
      tiles: isBest ? solve().best(you.open, you.total, 'score') : any(you.choices),
    };
  },
  simon({ player, luck: { chance, any } }) {
    const span = player.way === 'guesses' ? 0 : 3.5 + 5 * player.skill + 3 * (chance() - 0.5);
    return {
      type: 'pads',
      pads: player.cues.map(({ pad }, at) => (at < span ? pad : any(simonPads))),
    };
  },
  spell({ player, beat, luck: { chance } }) {
    const isRight = player.way !== 'guesses' && chance() < 0.4 + 0.55 * player.skill;
    return { type: 'guess', text: isRight ? beat.board.word : `${beat.board.word}e` };
  },
};

/** How long an answer takes to think of, and then to enter. */
function timeFor(action, { skill, way }, { chance }) {
  const thinking = 2000 + 7000 * chance();
  const entering = action.text
    ? action.text.length * (550 - 300 * skill)
    : 600 * (action.pads?.length ?? 2);
  return way === 'stalls' ? [thinking, Infinity] : [action.pads ? 800 : thinking, entering];
}

/**
 * Plays a plan through. Each of `players` has a `skill` from 0 to 1, and may have a `way`: it
 * `stalls`, `copies` what it overhears, or `guesses` blindly. It gives each round's length, the
 * longest that the big screen stood still, and everyone's points in each round.
 */
export function simulate(parts, players, seed) {
  const luck = chanceOf(seed);
  const plan = planOf(parts, { pace: 'shared' });
  let room = openRoom({
    actor: 'host',
    at: 0,
    plan,
    rounds: dealRounds(plan, () => `${luck.chance()}`),
  });
  let [now, began, stillMs] = [0, 0, 0];
  const rounds = [];
  let minds = [];

  function send(event) {
    const before = room;
    room = reduceRoom(room, event);
    if (room === before || event.type === 'typing') return;
    stillMs = Math.max(stillMs, event.at - now);
    now = event.at;
    if (before.phase === 'reveal') {
      const points = before.players.map(({ beatPlay }) => beatPlay.score.points);
      rounds.push({ game: before.rounds[before.round].game, ms: now - began, points });
      began = now;
    }
  }
  const timeOut = () => send({ type: 'timeout', actor: null, at: roomDeadline(room) });

  function plannedBy(player, n) {
    const {
      round,
      shared: { beat },
    } = roomView(room, `p${n}`);
    if (beat.you.may.length === 0) return [];
    const { deal, game } = room.rounds[round];
    const action = ANSWERS[game]({ player, beat, luck, answer: deal.proverb ?? deal.word });
    if (!action) return [];
    const [thinking, entering] = timeFor(action, player, luck);
    const latest = beat.ms + 8000;
    const common = { actor: `p${n}`, round, beat: beat.number };
    return [
      { ...common, type: 'typing', at: now + Math.round(thinking) },
      {
        ...common,
        type: 'answer',
        action,
        at: now + Math.round(thinking + Math.min(entering, latest - thinking)),
      },
    ];
  }

  for (const n of players.keys()) send({ type: 'join', actor: `p${n}`, name: `p${n}`, at: 0 });
  send({ type: 'start', actor: 'host', at: 0 });
  while (room.phase !== 'ended') {
    const { step, board } = roomView(room, 'p0').shared.beat;
    if (step === 'intro') minds = players.map((player) => ({ ...player }));
    if (step === 'watch') for (const mind of minds) mind.cues = board.cues;
    const isOpen = () => room.shared.beat.step === 'answer';
    if (step !== 'answer') timeOut();
    else {
      for (const event of minds.flatMap(plannedBy).sort((a, b) => a.at - b.at)) {
        while (isOpen() && roomDeadline(room) <= event.at) timeOut();
        send(event);
      }
      while (isOpen()) timeOut();
    }
  }
  return { rounds, stillMs };
}
