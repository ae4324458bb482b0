import { Button, type ButtonProps } from '@parlour/ui';
import { CircleHelp, SlidersHorizontal, Speech, Volume2, VolumeX } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { LazyDialog } from '../shell/lazy-dialog.tsx';
import { announce } from '../shell/announcements.ts';
import { settings } from '../storage/settings.ts';

export interface ToolbarProps {
  readonly ready: boolean;
  readonly loadHelp: () => Promise<{ Help: ComponentType }>;
  readonly loadOptions?: () => Promise<{ Options: ComponentType<{ close: () => void }> }>;
  /** The whole board in words, for a screen reader. */
  readonly describeBoard?: () => string;
}

export function Toolbar({ ready, loadHelp, loadOptions, describeBoard }: ToolbarProps): ReactNode {
  const { sound } = settings.use();
  const tool = (label: string, icon: ReactNode): ButtonProps => ({
    variant: 'quiet',
    shape: 'icon',
    disabled: !ready,
    'aria-label': label,
    title: label,
    children: icon,
  });

  return (
    <div className="game-tools">
      {describeBoard && (
        <Button
          {...tool('Read the board', <Speech size={20} />)}
          className="game-read"
          onClick={() => announce(describeBoard())}
        />
      )}
      {loadOptions && (
        <LazyDialog
          title="Options"
          button={tool('Options', <SlidersHorizontal size={20} />)}
          load={loadOptions}
        >
          {({ Options }, close) => <Options close={close} />}
        </LazyDialog>
      )}
      <Button
        {...tool('Sound', sound ? <Volume2 size={20} /> : <VolumeX size={20} />)}
        role="switch"
        aria-checked={sound}
        onClick={() => settings.set({ sound: !sound })}
      />
      <LazyDialog
        title="How to play"
        button={tool('How to play', <CircleHelp size={20} />)}
        load={loadHelp}
      >
        {({ Help }) => <Help />}
      </LazyDialog>
    </div>
  );
}
