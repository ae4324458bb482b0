'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';

/** The words of {@link QrCode}. */
export interface QrCodeLabels {
  /** Its name for a screen reader. */
  readonly code: string;
}

/** Props of {@link QrCode}: those of a `<div>`, and the code. */
export interface QrCodeProps extends Omit<ComponentProps<'div'>, 'children'> {
  /** The code's squares from any encoder, row by row and with no border: `true` is dark. */
  readonly modules: readonly (readonly boolean[])[];
  /** Replaces any of the English words. */
  readonly labels?: Partial<QrCodeLabels>;
}

const LABELS: QrCodeLabels = { code: 'QR code' };

/** Scanners need four clear squares all round. */
const MARGIN = 4;

/**
 * A QR code that fills its width and stays sharp on a projector. It is black on white in every
 * theme, since many scanners read nothing else.
 *
 * ```tsx
 * <QrCode modules={encode(url, { border: 0 }).data} label="QR code for the list" />
 * ```
 */
export const QrCode = /* @__PURE__ */ forwardRef<HTMLDivElement, QrCodeProps>(function QrCode(
  { modules, labels, className, ...rest },
  ref,
): ReactNode {
  const size = modules.length + 2 * MARGIN;
  const squares = modules.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : '')),
  );
  return (
    <div
      role="img"
      aria-label={labels?.code ?? LABELS.code}
      {...rest}
      ref={ref}
      className={classNames('pl-qr-code', className)}
    >
      <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
        <path d={squares.join('')} />
      </svg>
    </div>
  );
});
