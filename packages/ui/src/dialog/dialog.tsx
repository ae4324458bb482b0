'use client';

import {
  forwardRef,
  useId,
  useImperativeHandle,
  useRef,
  type ComponentProps,
  type ForwardedRef,
  type MouseEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { Button } from '../button/button.tsx';
import { useSecondClick } from '../button/second-click.ts';
import { classNames } from '../class-names.ts';
import { useBrowserLayoutEffect } from '../hooks.ts';

/** The words of {@link Dialog}. */
export interface DialogLabels {
  /** The name of the close button. */
  readonly close: string;
}

/** Props of {@link Dialog}. Any others go to its `<dialog>`. */
export interface DialogProps extends Omit<ComponentProps<'dialog'>, 'onClose' | 'ref'> {
  /** Whether it is showing. Nothing is mounted while it is not. */
  readonly open: boolean;
  /** Its heading, and its name for a screen reader. */
  readonly title: string;
  /** Called for Escape, the close button and a click outside. */
  readonly onClose: () => void;
  /** Buttons along the foot, which stay in sight while the rest scrolls. */
  readonly actions?: ReactNode;
  /** The body. */
  readonly children?: ReactNode;
  /** Replaces any of the English words. */
  readonly labels?: Partial<DialogLabels>;
  /** The `<dialog>`, while it is open. */
  readonly ref?: Ref<HTMLDialogElement | null>;
}

const LABELS: DialogLabels = { close: 'Close' };

/**
 * A modal dialog: a sheet from the bottom on a phone, and centred on anything wider. The focus
 * goes to its first control, and back where it was on closing.
 *
 * ```tsx
 * <Dialog open={open} title="Start again?" onClose={close} actions={<Button onClick={restart}>Yes</Button>}>
 *   This game will be lost.
 * </Dialog>
 * ```
 */
export const Dialog = /* @__PURE__ */ forwardRef<HTMLDialogElement | null, DialogProps>(
  function Dialog({ open, ...props }, ref): ReactNode {
    return open && <OpenDialog {...props} outerRef={ref} />;
  },
);

/** The element that has the focus, inside whichever shadow root holds it. */
function focusedNear(element: Element): Element | null {
  const root = element.getRootNode();
  let focused =
    (root instanceof ShadowRoot && root.activeElement) || element.ownerDocument.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

interface OpenDialogProps extends Omit<DialogProps, 'open' | 'ref'> {
  readonly outerRef: ForwardedRef<HTMLDialogElement | null>;
}

function OpenDialog({
  title,
  onClose,
  actions,
  labels,
  children,
  className,
  outerRef,
  onClickCapture,
  onMouseDownCapture,
  onCancel,
  ...rest
}: OpenDialogProps): ReactNode {
  const titleId = useId();
  const own = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);
  const isSecondClick = useSecondClick();
  const clicked = useRef(false);
  useImperativeHandle<HTMLDialogElement | null, HTMLDialogElement | null>(
    outerRef,
    () => own.current,
  );

  useBrowserLayoutEffect(() => {
    const dialog = own.current;
    const opener = dialog && focusedNear(dialog);
    // jsdom has the element, but not its methods.
    if (dialog?.showModal) dialog.showModal();
    else dialog?.setAttribute('open', '');
    return () => {
      dialog?.close?.();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  function guardClick(event: MouseEvent<HTMLDialogElement>): void {
    onClickCapture?.(event);
    clicked.current ||= !isSecondClick(event);
    if (!clicked.current) {
      // The tail of the double click that opened the dialog.
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target === own.current && pressed.current === own.current) onClose();
  }

  return (
    <dialog
      aria-labelledby={titleId}
      {...rest}
      ref={own}
      className={classNames('pl-dialog', className)}
      onClickCapture={guardClick}
      onMouseDownCapture={(event) => {
        onMouseDownCapture?.(event);
        // Selecting text and letting go outside is not a click outside.
        pressed.current = event.target;
        if (!clicked.current && isSecondClick(event)) event.preventDefault();
      }}
      onCancel={(event) => {
        onCancel?.(event);
        // A file picker inside the dialog sends `cancel` too.
        if (event.target !== own.current || !event.cancelable) return;
        event.preventDefault();
        onClose();
      }}
      onClose={() => own.current?.open === false && onClose()}
    >
      <div className="pl-dialog-sheet">
        <h2 id={titleId} className="pl-dialog-title">
          {title}
        </h2>
        {children && <div className="pl-dialog-body">{children}</div>}
        {actions && <div className="pl-dialog-actions">{actions}</div>}
        <div className="pl-dialog-close">
          <Button
            variant="quiet"
            shape="icon"
            aria-label={labels?.close ?? LABELS.close}
            onClick={onClose}
          >
            <svg width="20" height="20" viewBox="0 0 20 20" aria-hidden="true">
              <path d="m4 4 12 12m0-12L4 16" />
            </svg>
          </Button>
        </div>
      </div>
    </dialog>
  );
}
