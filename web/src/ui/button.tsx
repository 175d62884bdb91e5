import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './button.module.css';
import { classNames } from './class-names';
import spinnerStyles from './spinner.module.css';

type Variant = 'primary' | 'solid' | 'secondary' | 'ghost' | 'danger';

interface Look {
  variant?: Variant;
  size?: 'md' | 'lg';
  block?: boolean;
  icon?: LucideIcon;
  className?: string;
}

type ButtonProps = ComponentProps<'button'> & Look & { busy?: boolean };
type ButtonLinkProps = ComponentProps<typeof Link> & Look;
type IconButtonProps = Omit<ButtonProps, 'children' | 'size' | 'block'> & {
  icon: LucideIcon;
  label: string;
};

function classesFor({ variant = 'secondary', size, block, className }: Look): string {
  return classNames(
    styles.button,
    styles[variant],
    size === 'lg' && styles.large,
    block && styles.block,
    className,
  );
}

export function Button({
  variant,
  size,
  block,
  className,
  icon: Icon,
  busy,
  disabled,
  children,
  ...native
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classesFor({ variant, size, block, className })}
      disabled={disabled || busy}
      aria-busy={busy || undefined}
      {...native}
    >
      {busy ? (
        <LoaderCircle size={18} className={spinnerStyles.turning} />
      ) : (
        Icon && <Icon size={18} />
      )}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  block,
  className,
  icon: Icon,
  children,
  ...link
}: ButtonLinkProps): ReactNode {
  return (
    <Link className={classesFor({ variant, size, block, className })} {...link}>
      {Icon && <Icon size={18} />}
      {children}
    </Link>
  );
}

export function IconButton({
  label,
  variant = 'ghost',
  className,
  ...button
}: IconButtonProps): ReactNode {
  return (
    <Button
      variant={variant}
      className={classNames(styles.square, className)}
      aria-label={label}
      title={label}
      {...button}
    />
  );
}
