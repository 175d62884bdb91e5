import { CATALOG_SORTS, type CatalogSort } from '@domain/catalog/browse';
import { ArrowDownUp } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './sort-select.module.css';

const LABELS: Record<CatalogSort, string> = {
  name: 'Nombre',
  'price-asc': 'Menor precio',
  'price-desc': 'Mayor precio',
};

interface SortSelectProps {
  value: CatalogSort | undefined;
  seesPrices: boolean;
  onChange: (sort: CatalogSort | undefined) => void;
}

/** A native list, which on a phone shows as its icon alone. */
export function SortSelect({ value, seesPrices, onChange }: SortSelectProps): ReactNode {
  return (
    <div className={styles.sort} data-sorted={value !== undefined}>
      <ArrowDownUp size={18} />
      <select
        aria-label="Ordenar por"
        value={value ?? ''}
        onChange={(event) => onChange(CATALOG_SORTS.find((sort) => sort === event.target.value))}
      >
        <option value="">Relevancia</option>
        {CATALOG_SORTS.map((sort) => (
          <option key={sort} value={sort} disabled={sort !== 'name' && !seesPrices}>
            {LABELS[sort]}
          </option>
        ))}
      </select>
    </div>
  );
}
