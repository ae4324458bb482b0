import {
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type MouseEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { Button } from '../button/button.tsx';
import { useSecondClick } from '../button/second-click.ts';
import { classNames } from '../class-names.ts';

/** Props of {@link Dialog}. */
export interface DialogProps {
  /** Whether it is showing. Nothing is mounted while it is not. */
  readonly open: boolean;
  /** Its heading, and its name for a screen reader. */
  readonly title: string;
  /** Called for Escape, the close button and a click outside. */
  readonly onClose: () => void;
  /** Buttons along the foot, which stay in sight while the rest scrolls. */
  readonly actions?: ReactNode;
  /** The name of the close button. */
  readonly closeLabel?: string;
  /** The body. */
  readonly children?: ReactNode;
  /** Added to the `<dialog>`'s own class. */
  readonly className?: string;
  /** The `<dialog>`, while it is open. */
  readonly ref?: Ref<HTMLDialogElement | null>;
}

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
export function Dialog(props: DialogProps): ReactNode {
  return props.open && <OpenDialog {...props} />;
}

function OpenDialog({
  title,
  onClose,
  actions,
  closeLabel = 'Close',
  children,
  className,
  ref,
}: DialogProps): ReactNode {
  const titleId = useId();
  const own = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);
  const isSecondClick = useSecondClick();
  const clicked = useRef(false);
  useImperativeHandle<HTMLDialogElement | null, HTMLDialogElement | null>(ref, () => own.current);

  useLayoutEffect(() => {
    const dialog = own.current;
    const opener = document.activeElement;
    // jsdom has the element, but not its methods.
    if (dialog?.showModal) dialog.showModal();
    else dialog?.setAttribute('open', '');
    return () => {
      dialog?.close?.();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  function guardClick(event: MouseEvent): void {
    clicked.current ||= !isSecondClick(event);
    if (!clicked.current) {
      // The tail of the double click that opened the dialog.
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target === own.current && pressed.current === own.current) onClose();
  }

  return (
    <dialog
      ref={own}
      className={classNames('pl-dialog', className)}
      aria-labelledby={titleId}
      onClickCapture={guardClick}
      onMouseDownCapture={(event) => {
        // Selecting text and letting go outside is not a click outside.
        pressed.current = event.target;
        if (!clicked.current && isSecondClick(event)) event.preventDefault();
      }}
      onCancel={(event) => {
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
          <Button variant="quiet" shape="icon" aria-label={closeLabel} onClick={onClose}>
            <svg width="20" height="20" viewBox="0 0 20 20" aria-hidden="true">
              <path d="m4 4 12 12m0-12L4 16" />
            </svg>
          </Button>
        </div>
      </div>
    </dialog>
  );
}
