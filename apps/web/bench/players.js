// For each game, a function that runs in the page and gives the next control to tap. With it comes
// the name of the move, if it is an ordinary one. It gives nothing while the game is busy.

/** Flips six cells, and then gives up. */
function proverb() {
  const guess = document.querySelector('.proverb-offers [data-variant=primary]');
  window.flips = guess ? (window.flips ?? 0) + 1 : 0;
  return window.flips > 6 ? [guess] : [window.nextControl(), guess && 'a cell'];
}

/** Plays Classic, since in First letter every key ends the round. */
function word() {
  const classic = document.querySelectorAll('.word-modes input')[1];
  return classic?.checked === false ? [classic] : [window.nextControl(), 'a key'];
}

function box() {
  const control = window.nextControl();
  const move = { 'Roll Dice': 'a roll', 'End Turn': 'ending a turn' }[control?.textContent];
  return [control, control?.matches('.pl-number-card') ? 'a card' : move];
}

/** Repeats the lights until the fourth level, where it goes wrong. */
function simon() {
  const pad = (name) => document.querySelector(`.pl-wheel-pad[data-pad=${name}]`);
  const centre = document.querySelector('.pl-wheel-centre');
  if (!window.lights) {
    window.lights = [];
    const note = ({ target }) => {
      if (target.dataset.state === 'lit' && target.closest('[data-state=dimmed]'))
        window.lights.push(target.dataset.pad);
    };
    new MutationObserver((changes) => changes.forEach(note)).observe(document.body, {
      subtree: true,
      attributeFilter: ['data-state'],
    });
  }
  if (['Start', 'Continue', 'Restart'].includes(centre.textContent)) {
    window.lights = [];
    return [window.nextControl()];
  }
  if (centre.textContent !== 'Your turn') return [];
  if (window.lights.length < 4) return [pad(window.lights.shift()), 'a pad'];
  return [pad(window.lights.splice(0)[0] === 'red' ? 'green' : 'red')];
}

/** Looks at each word, fills it in and checks it. */
function spell() {
  const field = document.querySelector('.spell-answer input');
  const shown = document.querySelector('.spell-word')?.textContent;
  if (!field) return [window.nextControl()];
  if (field.value) return [document.querySelector('.spell-answer button'), 'an answer'];
  if (!shown) return [document.querySelector('.spell-give button')];
  field.focus();
  document.execCommand('insertText', false, shown);
  return [];
}

export const PLAYERS = { proverb, word, 'shut-the-box': box, simon, spell };
