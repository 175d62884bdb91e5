import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import type { CatalogFilter } from '@domain/catalog/browse';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FilterFields, type FilterProps } from './filter-fields';
import { NO_FILTER } from './shop-params';

/** The phone's filters: nothing changes behind the drawer until "Aplicar". */
export function FilterDrawer({ facets, filter, onChange }: FilterProps): ReactNode {
  const [draft, setDraft] = useState<CatalogFilter | null>(null);
  const chosen = filter.brands.length + (filter.category ? 1 : 0);

  function apply(next: CatalogFilter): void {
    setDraft(null);
    onChange(next);
  }

  return (
    <>
      <Button icon={SlidersHorizontal} onClick={() => setDraft(filter)}>
        {chosen > 0 ? `Filtros (${chosen})` : 'Filtros'}
      </Button>
      {draft && (
        <Dialog
          open
          title="Filtros"
          placement="left"
          onClose={() => setDraft(null)}
          footer={
            <>
              <Button onClick={() => apply(NO_FILTER)}>Limpiar</Button>
              <Button variant="solid" onClick={() => apply(draft)}>
                Aplicar
              </Button>
            </>
          }
        >
          <FilterFields facets={facets} filter={draft} onChange={setDraft} />
        </Dialog>
      )}
    </>
  );
}
