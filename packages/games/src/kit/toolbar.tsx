import { Button, type ButtonProps } from '@parlour/ui';
import { CircleHelp, SlidersHorizontal, Speech, Volume2, VolumeX } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useStore } from 'zustand';
import { BigScreenButton } from './big-screen.tsx';
import { catalogue } from '../locales/catalogue.ts';
import { LazyDialog } from './dialogs.tsx';
import { usePermission, useReady } from './game-screen.tsx';
import { useHost } from './host.ts';

/** What a game puts in its toolbar. Keep each loader the same between renders. */
export interface ToolbarProps {
  /** The body of "How to play". */
  readonly loadHelp: () => Promise<{ Help: ComponentType }>;
  /** Offered only where the player may choose the rules. */
  readonly loadOptions?: () => Promise<{ Options: ComponentType<{ close: () => void }> }>;
  /** The whole board in words, for a screen reader. */
  readonly describeBoard?: () => string;
}

export function Toolbar({ loadHelp, loadOptions, describeBoard }: ToolbarProps): ReactNode {
  const { ownsPage, settings, announce, slots, text } = useHost();
  const t = text(catalogue('kit'));
  const sound = useStore(settings, (fields) => fields.sound);
  const ready = useReady();
  const mayChoose = usePermission('mayChoose');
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
          {...tool(t('readBoard'), <Speech size={20} />)}
          className="game-read"
          onClick={() => announce(describeBoard())}
        />
      )}
      {loadOptions && mayChoose && (
        <LazyDialog
          title={t('options')}
          button={tool(t('options'), <SlidersHorizontal size={20} />)}
          load={loadOptions}
        >
          {({ Options }, close) => <Options close={close} />}
        </LazyDialog>
      )}
      <Button
        {...tool(t('sound'), sound ? <Volume2 size={20} /> : <VolumeX size={20} />)}
        role="switch"
        aria-checked={sound}
        onClick={() => settings.set({ sound: !sound })}
      />
      <LazyDialog
        title={t('help')}
        button={tool(t('help'), <CircleHelp size={20} />)}
        load={loadHelp}
      >
        {({ Help }) => <Help />}
      </LazyDialog>
      {/* It resizes and covers the whole page, which only the page's owner may do. */}
      {ownsPage && <BigScreenButton />}
      {slots.Tools && <slots.Tools />}
    </div>
  );
}
