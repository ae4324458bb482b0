import { Button } from '@parlour/ui';
import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import './pack-picker.css';

export interface PackChoice {
  readonly id: string;
  readonly name: string;
  /** How many entries it holds, where that helps the choice. */
  readonly size?: number;
  /** The language of its name, if that may not be the host's. */
  readonly lang?: string;
}

interface PackPickerProps {
  readonly title: string;
  readonly packs: readonly PackChoice[];
  readonly chosen: string;
  readonly onPick: (id: string) => void;
}

/** Buttons rather than radios: picking deals a round, and arrow keys would pick each radio on the way. */
export function PackPicker({ title, packs, chosen, onPick }: PackPickerProps): ReactNode {
  const heading = useId();
  return (
    <div className="pack-picker" role="group" aria-labelledby={heading}>
      <h3 id={heading}>{title}</h3>
      {packs.map(({ id, name, size, lang }) => (
        <Button
          key={id}
          variant={id === chosen ? 'primary' : 'secondary'}
          aria-pressed={id === chosen}
          onClick={() => onPick(id)}
        >
          <span dir="auto" lang={lang}>
            {name}
          </span>
          {id === chosen ? <Check size={18} /> : size && <small>{size}</small>}
        </Button>
      ))}
    </div>
  );
}
