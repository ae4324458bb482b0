import { useRef } from 'react';
import {
  createDefinition,
  EndingActions,
  Game,
  GameFrame,
  useFocusOnStep,
  useGameKeys,
  useRound,
  useSession,
} from '../src/kit/index.ts';

const statusOf = ({ count, target }) => (count === target ? 'won' : count < 0 ? 'lost' : 'playing');

function refusal(state, action) {
  if (statusOf(state) !== 'playing') return 'game-over';
  return count.parseAction(action) ? null : 'malformed';
}

/** The smallest rules that the kit can play: count up to a target, or quit. */
export const count = {
  id: 'count',
  rules: 1,
  deal(seed, { target = 2 } = {}) {
    if (!(target > 0)) throw new Error('The option "target" must be above 0.');
    return { seed, target };
  },
  start: (deal) => ({ ...deal, count: 0 }),
  refusal,
  reduce: (state, action) =>
    refusal(state, action)
      ? state
      : { ...state, count: action.type === 'add' ? state.count + 1 : -1 },
  view: (state) => ({ ...state, status: statusOf(state) }),
  parseDeal: (raw) => (raw?.target > 0 ? raw : undefined),
  parseAction: (raw) => (['add', 'quit'].includes(raw?.type) ? raw : undefined),
};

const loadHelp = async () => ({ Help: () => <p>Count.</p> });

function Screen() {
  const { store, confirmDiscard } = useSession();
  const view = useRound()?.view;
  const add = useRef(null);
  useFocusOnStep(useRound()?.id ?? null, () => add.current);
  useGameKeys(({ key }) => {
    if (!['a', 'Enter'].includes(key)) return false;
    store.dispatch({ type: 'add' });
    return true;
  });
  return (
    <GameFrame
      title="Count"
      modes={<span>Modes</span>}
      loadHelp={loadHelp}
      describeBoard={() => 'The board.'}
    >
      <output aria-label="Count">{view && `${view.seed}: ${view.count} of ${view.target}`}</output>
      <input aria-label="Note" />
      <button onClick={() => confirmDiscard(store.next)}>Start again</button>
      {view && view.status !== 'playing' ? (
        <EndingActions nextLabel="Next" />
      ) : (
        <button ref={add} onClick={() => store.dispatch({ type: 'add' })}>
          Add
        </button>
      )}
    </GameFrame>
  );
}

export const countDefinition = createDefinition({
  game: count,
  accent: 'green',
  Screen,
  readDraft: (raw) => (typeof raw === 'string' ? raw : ''),
  hasProgress: (view, draft) => view.count > 0 || draft !== '',
  hint: async ({ state }) => state.target - state.count,
  runEffects(event, { host }) {
    if (event.type === 'moved') host.announce(`Counted ${event.after.count}.`);
  },
});

export const CountGame = (props) => <Game definition={countDefinition} {...props} />;
