import {
  Button,
  Die,
  FlipBoard,
  LetterKeys,
  MotionProvider,
  NumberCard,
  Segmented,
  SimonWheel,
  TileRack,
  Tray,
  type FlipBoardCell,
  type SimonWheelPad,
} from '@parlour/ui';
import { Source } from '@storybook/addon-docs/blocks';
import { useState, type ReactNode } from 'react';
import { COLOURS, cssOf, PRESETS, type Theme } from './presets.ts';
import { materials, tokensOf } from './tokens.ts';

const FACES = [
  { value: 'Fraunces, Georgia, serif', label: 'Serif' },
  { value: 'system-ui, sans-serif', label: 'Sans' },
  { value: 'ui-monospace, monospace', label: 'Mono' },
];

const CELLS = Array.from('M_ke _t y_urs', (char): FlipBoardCell =>
  char === ' ' ? { kind: 'empty' } : char === '_' ? { kind: 'hidden' } : { kind: 'shown', char },
);

/** A token's value in a theme, with a colour in the six digits that a colour input needs. */
function valueOf({ base, tokens }: Theme, token: string): string {
  const name = `--pl-${token}`;
  const value =
    tokens[token] ??
    tokensOf(`theme='${base}']`).get(name) ??
    tokensOf(':where(:root').get(name) ??
    materials().find((material) => material.name === name)?.fallback ??
    '';
  return value.replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
}

function Pieces(): ReactNode {
  const [lit, setLit] = useState<SimonWheelPad>('yellow');
  const [flipped, setFlipped] = useState(2);
  const cards = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((value) => (
    <NumberCard
      key={value}
      value={value}
      state={value === 4 ? 'shut' : value === flipped ? 'flipped' : 'open'}
      onClick={() => setFlipped(value)}
    />
  ));
  return (
    <MotionProvider>
      <Tray cards={cards}>
        <Die value={1} />
        <Die value={5} />
      </Tray>
      <SimonWheel active lit={lit} onPress={setLit} style={{ maxWidth: '16rem' }} />
      <FlipBoard cells={CELLS} />
      <TileRack letters={['t', null, 'e', 'm', 'e']} />
      <LetterKeys letters={'abcdefghijklmn'.split('')} right={['e']} wrong={['b']} />
      <div>
        <Button variant="primary">Roll Dice</Button> <Button>End Turn</Button>
      </div>
    </MotionProvider>
  );
}

/** The pieces are styled by the very text that is offered for copying. */
export function Playground(): ReactNode {
  const [theme, setTheme] = useState<Theme>({ base: 'night', tokens: {} });
  const set = (token: string, value: string): void =>
    setTheme({ ...theme, tokens: { ...theme.tokens, [token]: value } });
  return (
    <>
      <style>{cssOf(theme)}</style>
      <div className="playground sb-unstyled">
        <div className="playground-controls">
          <fieldset>
            <legend>Start from</legend>
            {Object.entries(PRESETS).map(([name, preset]) => (
              <Button key={name} onClick={() => setTheme(preset)}>
                {name}
              </Button>
            ))}
          </fieldset>
          <Segmented
            label="Letters"
            options={FACES}
            value={valueOf(theme, 'font-display')}
            onChange={(face) => set('font-display', face)}
          />
          {Object.entries(COLOURS).map(([group, colours]) => (
            <fieldset key={group}>
              <legend>{group}</legend>
              {Object.entries(colours).map(([token, label]) => (
                <label key={token}>
                  <input
                    type="color"
                    value={valueOf(theme, token)}
                    onChange={(event) => set(token, event.target.value)}
                  />
                  {label}
                </label>
              ))}
            </fieldset>
          ))}
        </div>
        <div className="playground-pieces my-theme" data-parlour-theme={theme.base}>
          <Pieces />
        </div>
      </div>
      <Source dark language="css" code={cssOf(theme)} />
    </>
  );
}
