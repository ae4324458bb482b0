import { useState, type RefObject } from 'react';
import { useBrowserLayoutEffect } from '../hooks.ts';

/** An element's width and height, known before it is first painted; zeros on a server. */
export function useSize(ref: RefObject<Element | null>): readonly [number, number] {
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  useBrowserLayoutEffect(() => {
    const element = ref.current;
    if (!element || typeof ResizeObserver === 'undefined') return;
    const measure = (box: DOMRectReadOnly): void => {
      setWidth(box.width);
      setHeight(box.height);
    };
    measure(element.getBoundingClientRect());
    const observer = new ResizeObserver(([entry]) => entry && measure(entry.contentRect));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return [width, height];
}
