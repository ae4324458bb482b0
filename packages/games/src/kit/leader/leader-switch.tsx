import { Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { useEffect, type ReactNode } from 'react';
import { useSession } from '../game-screen.tsx';
import { catalogue } from '../../locales/catalogue.ts';
import { useLeading } from './leading.ts';

/** Changes between playing and leading. Leaving the big screen goes back to the player's round. */
export function LeaderSwitch({ sayings = false }: { readonly sayings?: boolean }): ReactNode {
  const { frame, host } = useSession();
  const t = host.text(catalogue('kit/leader'));
  const leading = useLeading();
  useEffect(() => () => frame.setState({ leading: null }), [frame]);
  const options: { value: typeof leading; label: string }[] = [
    { value: null, label: t('play') },
    { value: 'reveal', label: t('lead') },
  ];
  if (sayings) options.push({ value: 'finish', label: t('finishSaying') });
  return (
    <Segmented
      className="leader-switch"
      label={t('whoPlays')}
      hideLabel
      options={options}
      value={leading}
      onChange={(value) => frame.setState({ leading: value })}
    />
  );
}
