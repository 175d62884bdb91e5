import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { describeDiscount, MAX_COUPON_CODE_LENGTH } from '@domain/coupons/coupon';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { applyCoupon } from './coupon';
import styles from './coupon-box.module.css';
import { setCouponCode } from './edit-cart';
import type { CartCoupon } from './use-cart-quote';

function AppliedCoupon({ code, terms, problem }: CartCoupon): ReactNode {
  const remove = <Button onClick={() => setCouponCode(null)}>Quitar cupón</Button>;
  if (problem) {
    return (
      <Notice tone="warning" action={remove}>
        {problem}
      </Notice>
    );
  }
  return (
    <Notice tone={terms ? 'success' : 'info'} action={remove}>
      {terms ? `Cupón ${code}: ${describeDiscount(terms)} de descuento` : 'Verificando el cupón...'}
    </Notice>
  );
}

function CouponForm(): ReactNode {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setBusy(true);
    setError(await applyCoupon(typed));
    setBusy(false);
  }

  return (
    <form className={styles.form} onSubmit={(event) => void submit(event)}>
      <TextField
        label="Cupón de descuento"
        value={typed}
        error={error ?? undefined}
        maxLength={MAX_COUPON_CODE_LENGTH}
        autoComplete="off"
        autoCapitalize="characters"
        onChange={(event) => {
          setTyped(event.target.value);
          setError(null);
        }}
      />
      <Button type="submit" busy={busy} disabled={typed.trim() === ''}>
        Aplicar
      </Button>
    </form>
  );
}

export function CouponBox({ coupon }: { coupon: CartCoupon | null }): ReactNode {
  return coupon ? <AppliedCoupon {...coupon} /> : <CouponForm />;
}
