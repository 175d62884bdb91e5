import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import { classNames } from './class-names';
import { pageWindow } from './page-window';
import styles from './pagination.module.css';

interface PaginationProps {
  /** Zero-based. */
  page: number;
  pageCount: number;
  onChange: (page: number) => void;
}

export function Pagination({ page, pageCount, onChange }: PaginationProps): ReactNode {
  if (pageCount <= 1) return null;
  const onPhones = pageWindow(page, pageCount, 3);
  return (
    <nav aria-label="Paginación" className={styles.pagination}>
      <Button
        variant="ghost"
        className={styles.step}
        icon={ChevronLeft}
        disabled={page <= 0}
        onClick={() => onChange(page - 1)}
      >
        Anterior
      </Button>
      {pageWindow(page, pageCount, 5).map((target) => (
        <Button
          key={target}
          variant={target === page ? 'solid' : 'ghost'}
          className={classNames(styles.number, !onPhones.includes(target) && styles.wideOnly)}
          aria-label={`Página ${target + 1}`}
          aria-current={target === page ? 'page' : undefined}
          onClick={() => onChange(target)}
        >
          {target + 1}
        </Button>
      ))}
      <Button
        variant="ghost"
        className={styles.step}
        disabled={page >= pageCount - 1}
        onClick={() => onChange(page + 1)}
      >
        Siguiente
        <ChevronRight size={18} />
      </Button>
    </nav>
  );
}
