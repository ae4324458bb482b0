import { Button, type ButtonProps } from '@parlour/ui';
import { Printer } from 'lucide-react';
import { useEffect, useLayoutEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import './printed.css';

/**
 * What is printed in place of the page, for as long as it is mounted. It stands outside the page,
 * since a dialog or a scrolling box prints only its first screenful.
 */
export function Printed({ className = '', ...props }: ComponentProps<'article'>): ReactNode {
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.hasSheet = '';
    return () => {
      delete dataset.hasSheet;
    };
  }, []);
  return createPortal(<article className={`printed ${className}`} {...props} />, document.body);
}

/** True while the page is being printed, so that a large sheet is drawn only then. */
export function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const gone = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), gone);
    addEventListener('afterprint', () => setPrinting(false), gone);
    return () => gone.abort();
  }, []);
  return printing;
}

export function PrintButton({ children, ...button }: ButtonProps): ReactNode {
  return (
    <Button {...button} onClick={() => print()}>
      <Printer size={18} />
      <span>{children}</span>
    </Button>
  );
}
