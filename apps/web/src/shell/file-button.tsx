import { Button, type ButtonProps } from '@parlour/ui';
import { useRef, type ReactNode } from 'react';
import { ProgressBar } from './progress-bar.tsx';

interface FileButtonProps extends Omit<ButtonProps, 'onClick' | 'aria-disabled'> {
  readonly multiple?: boolean;
  /** While it is, the button takes no more files, and shows how any long work is going. */
  readonly isWorking: boolean;
  readonly onChoose: (...files: [File, ...File[]]) => void;
}

/** Opens the file picker. It takes any type, so that a wrong one gets advice and is not just greyed out. */
export function FileButton({
  multiple,
  isWorking,
  onChoose,
  ...button
}: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      {/* A disabled button would drop the focus in the middle of its own work. */}
      <Button
        {...button}
        aria-disabled={isWorking}
        onClick={() => isWorking || picker.current?.click()}
      />
      <input
        ref={picker}
        type="file"
        hidden
        multiple={multiple}
        disabled={button.disabled}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          // So that the same file can be chosen again.
          target.value = '';
          if (first) onChoose(first, ...rest);
        }}
      />
      {isWorking && <ProgressBar inRow />}
    </>
  );
}
