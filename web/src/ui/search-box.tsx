import { Search, X } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { IconButton } from './button';
import { classNames } from './class-names';
import fieldStyles from './field.module.css';
import styles from './search-box.module.css';

interface SearchBoxProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'type'> {
  value: string;
  onChange: (value: string) => void;
  label: string;
}

export function SearchBox({
  value,
  onChange,
  label,
  className,
  ...native
}: SearchBoxProps): ReactNode {
  function clear(event: MouseEvent): void {
    // The button is about to disappear, and the focus must not go with it.
    event.currentTarget.parentElement?.querySelector('input')?.focus();
    onChange('');
  }

  return (
    <div className={classNames(styles.box, className)}>
      <Search size={18} className={styles.icon} />
      <input
        type="search"
        enterKeyHint="search"
        autoComplete="off"
        spellCheck={false}
        aria-label={label}
        className={fieldStyles.control}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        {...native}
      />
      {value && (
        <IconButton icon={X} label="Borrar búsqueda" className={styles.clear} onClick={clear} />
      )}
    </div>
  );
}
