import { countProducts, type CatalogFilter } from '@domain/catalog/browse';
import type { Facet } from '@domain/catalog/front';
import { sortByKey } from '@domain/catalog/listing';
import { CATEGORIES, CATEGORY_INFO, type Category } from '@domain/catalog/product';
import { formatCount } from '@domain/money';
import { fold } from '@domain/text';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './filter-fields.module.css';

export interface FilterProps {
  facets: readonly Facet[];
  filter: CatalogFilter;
  onChange: (filter: CatalogFilter) => void;
}

function brandCounts(facets: readonly Facet[], category: Category | null): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { brand, count } of facets.filter((each) => !category || each.category === category)) {
    counts.set(brand, (counts.get(brand) ?? 0) + count);
  }
  return counts;
}

type OptionProps = ComponentProps<'input'> & { label: string; count: number };

function Option({ label, count, ...input }: OptionProps): ReactNode {
  return (
    <label className={styles.option}>
      <input {...input} />
      {label}
      <span aria-hidden>{formatCount(count)}</span>
    </label>
  );
}

export function FilterFields({ facets, filter, onChange }: FilterProps): ReactNode {
  const name = useId();

  function chooseCategory(category: Category | null): void {
    const offered = brandCounts(facets, category);
    onChange({ category, brands: filter.brands.filter((brand) => offered.has(brand)) });
  }

  function toggleBrand(brand: string, on: boolean): void {
    const others = filter.brands.filter((other) => other !== brand);
    onChange({ ...filter, brands: on ? [...others, brand] : others });
  }

  const brands = sortByKey(brandCounts(facets, filter.category), ([brand]) => fold(brand));
  return (
    <div className={styles.fields}>
      <fieldset>
        <legend>Categorías</legend>
        {[null, ...CATEGORIES].map((category) => (
          <Option
            key={category ?? 'all'}
            type="radio"
            name={name}
            label={category ? CATEGORY_INFO[category].label : 'Todas'}
            count={countProducts(facets, { category, brands: [] })}
            checked={filter.category === category}
            onChange={() => chooseCategory(category)}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend>Marcas</legend>
        {brands.map(([brand, count]) => (
          <Option
            key={brand}
            type="checkbox"
            label={brand}
            count={count}
            checked={filter.brands.includes(brand)}
            onChange={(event) => toggleBrand(brand, event.target.checked)}
          />
        ))}
      </fieldset>
    </div>
  );
}
