import { LazyDialog } from '@parlour/games/kit';
import type { ButtonProps } from '@parlour/ui';
import type { ReactNode } from 'react';
import { portalText } from '../../shell/text.ts';
import { useHydrated } from '../../shell/use-hydrated.ts';
import type { Embedded } from './snippets.ts';

const t = portalText('embed');

const load = (): Promise<typeof import('./code/embed-code.tsx')> => import('./code/embed-code.tsx');

export function EmbedButton({
  variant,
  ...embedded
}: Embedded & Pick<ButtonProps, 'variant'>): ReactNode {
  const button = { variant, disabled: !useHydrated(), children: t('embed') };
  return (
    <LazyDialog title={t('embed')} button={button} load={load}>
      {({ EmbedCode }) => <EmbedCode {...embedded} />}
    </LazyDialog>
  );
}
