import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import styles from './choice-cards.module.css';

interface ChoiceCardsProps<T extends string> {
  legend: ReactNode;
  name: string;
  value: T | null | undefined;
  onChange: (value: T) => void;
  options: readonly { value: T; label: ReactNode; description?: ReactNode; icon?: LucideIcon }[];
  hideLegend?: boolean;
}

export function ChoiceCards<T extends string>({
  legend,
  name,
  value,
  onChange,
  options,
  hideLegend,
}: ChoiceCardsProps<T>): ReactNode {
  const id = useId();
  return (
    <fieldset className={styles.group}>
      <legend className={hideLegend ? 'visually-hidden' : styles.legend}>{legend}</legend>
      {options.map(({ value: choice, label, description, icon: Icon }, index) => (
        <label key={choice} className={styles.card}>
          <input
            type="radio"
            name={name}
            value={choice}
            checked={choice === value}
            onChange={() => onChange(choice)}
            aria-labelledby={`${id}-${index}`}
            aria-describedby={description ? `${id}-${index}-description` : undefined}
          />
          <span className={styles.text}>
            <strong id={`${id}-${index}`}>{label}</strong>
            {description && (
              <span id={`${id}-${index}-description`} className={styles.description}>
                {description}
              </span>
            )}
          </span>
          {Icon && <Icon size={22} />}
        </label>
      ))}
    </fieldset>
  );
}
