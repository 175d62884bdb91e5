import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './segmented.module.css';

interface SegmentedProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  options: readonly { value: T; label: string; icon?: LucideIcon }[];
}

export function Segmented<T>({ label, value, onChange, options }: SegmentedProps<T>): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.group}>
      {options.map(({ icon: Icon, ...option }) => (
        <button
          key={option.label}
          type="button"
          className={styles.option}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {Icon && <Icon size={16} />}
          {option.label}
        </button>
      ))}
    </div>
  );
}
