import { ArrowLeft } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { classNames } from './class-names';
import styles from './page.module.css';

type ContainerProps = ComponentProps<'div'> & { width?: 'wide' | 'narrow' | 'form' };
type Back = { label: string; to: string } | { label: string; onClick: () => void };

interface PageHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  back?: Back;
  actions?: ReactNode;
}

export function Container({ width = 'wide', className, ...native }: ContainerProps): ReactNode {
  return <div className={classNames(styles.container, styles[width], className)} {...native} />;
}

export function Page({ className, ...container }: ContainerProps): ReactNode {
  return <Container className={classNames(styles.page, className)} {...container} />;
}

function BackControl({ back }: { back: Back }): ReactNode {
  const content = (
    <>
      <ArrowLeft size={16} />
      {back.label}
    </>
  );
  if ('to' in back)
    return (
      <Link to={back.to} className={styles.back}>
        {content}
      </Link>
    );
  return (
    <button type="button" className={styles.back} onClick={() => back.onClick()}>
      {content}
    </button>
  );
}

export function PageHeader({ title, description, back, actions }: PageHeaderProps): ReactNode {
  return (
    <div className={styles.header}>
      {back && <BackControl back={back} />}
      <div className={styles.titleRow}>
        <div className={styles.titles}>
          <h1>{title}</h1>
          {description && <div className="muted">{description}</div>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
    </div>
  );
}
