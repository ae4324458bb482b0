import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { shutTheBox } from '@parlour/core/shut-the-box';
import { median, report } from './report.js';

let games = 0;

function playOnCore() {
  const { deal, start, view, reduce } = shutTheBox;
  let state = start(deal(`game ${games++}`));
  for (let actions = 0; ; actions++) {
    const { phase, choices } = view(state);
    if (phase === 'over') return actions;
    const tiles = choices[Math.floor(Math.random() * choices.length)];
    state = reduce(state, phase === 'roll' ? { type: 'roll' } : { type: 'shut', tiles });
  }
}

function actionsPerSecond(playOne) {
  const began = performance.now();
  let actions = 0;
  while (performance.now() - began < 400) for (let n = 0; n < 20; n++) actions += playOne();
  return (actions * 1000) / (performance.now() - began);
}

/** The peers go in a temporary folder, so that the workspace never depends on them. */
async function loadPeers() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-peers-'));
  try {
    cpSync(new URL('peers', import.meta.url), folder, { recursive: true });
    execSync('npm install --no-audit --no-fund --ignore-scripts --loglevel=error', { cwd: folder });
    // Their production builds leave out checks that would slow them unfairly.
    process.env.NODE_ENV = 'production';
    return await import(pathToFileURL(join(folder, 'games.js')).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** In a new process each time: a player's first hint finds no table built and no code warm. */
function coldSolveMs(questions) {
  const script = `import { solve } from '${import.meta.resolve('@parlour/core/shut-the-box/coach')}';
    const began = performance.now();
    for (const question of ${JSON.stringify(questions)})
      solve({ tiles: 12 })[question]([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    process.stdout.write(String(performance.now() - began));`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script]));
}

export async function run() {
  const { playOnXState, playOnBoardgameIo } = await loadPeers();
  const engines = [playOnCore, playOnXState, playOnBoardgameIo];
  // The engines take turns, so a busy moment slows them alike. The first turn only warms them up.
  const turns = Array.from({ length: 8 }, () => engines.map(actionsPerSecond)).slice(1);
  const ratio = (peer) => median(turns.map((rates) => rates[0] / rates[peer]));

  report('core, actions a second', Math.round(median(turns.map(([rate]) => rate))));
  report('against XState', `${ratio(1).toFixed(1)}×`, 'at least 15×', ratio(1) >= 15);
  report('against boardgame.io', `${ratio(2).toFixed(1)}×`, 'at least 30×', ratio(2) >= 30);
  const solves = { 'to win': ['winChance'], 'for both aims': ['winChance', 'expectedScore'] };
  for (const [aims, questions] of Object.entries(solves)) {
    const ms = median(Array.from({ length: 7 }, () => coldSolveMs(questions)));
    report(`cold solve of twelve cards, ${aims}`, `${ms.toFixed(1)} ms`, 'under 20 ms', ms < 20);
  }
}
