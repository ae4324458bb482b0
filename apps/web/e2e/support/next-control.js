/**
 * Runs in the page, and knows only what a player sees. Gives the control that brings the open round
 * one step nearer its end, or the next round once it has ended; `null` while the game is busy.
 */
export function nextControl() {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('[data-game]');
  const usable = [...scope.querySelectorAll('button:enabled:not([aria-disabled=true])')];
  const all = (name) =>
    usable.filter((button) => name.test(button.ariaLabel ?? button.textContent));
  const first = (...names) => names.flatMap(all)[0] ?? null;

  if (scope.matches('dialog')) return first(/^OK$/, /^Give up$/, /^Close$/);
  // A guarded control would take no tap.
  if ('guarded' in scope.dataset) return null;
  if (scope.dataset.status !== 'playing') {
    return first(
      /^Next (word|proverb)$/,
      /^Restart$/,
      /^New round$/,
      /^Play again$/,
      /^New round$/,
      /^Start New Game$/,
    );
  }

  function nextInBox() {
    const numberOf = (element) => Number(/\d+/.exec(element.ariaLabel));
    const total = [...scope.querySelectorAll('[role=img][aria-label^="Die:"]')]
      .map(numberOf)
      .reduce((sum, face) => sum + face, 0);
    const cards = all(/^Card /);
    const making = (left, [card, ...rest]) => {
      if (left === 0) return [];
      if (!card || left < 0) return undefined;
      return making(left - numberOf(card), rest)?.concat(card) ?? making(left, rest);
    };
    const wanted = total > 0 && making(total, cards.toReversed());
    if (!wanted) return first(/^Pass to /, /^Skip ahead$/, /^Roll Dice$/, /^Give up$/);
    const misplaced = cards.find((card) => wanted.includes(card) !== (card.ariaPressed === 'true'));
    return misplaced ?? first(/^End Turn$/);
  }

  switch (scope.dataset.game) {
    case 'proverb':
      return first(/^Give up$/, /^Hidden letter/, /^Make your guess NOW$/);
    case 'word':
      return first(/^[A-Z](, suggested)?$/);
    case 'spell':
      return first(/^Next word$/, /^I don’t know$/);
    case 'simon': {
      // Always the same pad would add to the sequence for ever in "Add one".
      const level = Number(scope.querySelector('.simon-figure strong').textContent);
      return first(/^(Start|Continue|Next pad)$/, level % 2 === 0 ? /^Green/ : /^Red/);
    }
    case 'shut-the-box':
      return nextInBox();
    default:
      // The last button of a board is usually the one that ends a turn.
      return usable.findLast((button) => !button.closest('.game-head')) ?? null;
  }
}
