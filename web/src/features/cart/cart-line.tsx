import { refuseQuantity, setQuantity } from '@/shop/cart/edit-cart';
import { ProductPicture } from '@/shop/catalog/product-picture';
import { Button, IconButton } from '@/ui/button';
import { QuantityInput } from '@/ui/quantity-input';
import { describeLeft, shortageOf, type CartEntry } from '@domain/cart/availability';
import { MAX_QUANTITY } from '@domain/cart/cart';
import { lineTotal } from '@domain/cart/pricing';
import { formatCount, formatMoney } from '@domain/money';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './cart-line.module.css';

export function CartLine({ entry }: { entry: CartEntry }): ReactNode {
  const { productId, quantity, product, unitPrice } = entry;
  const name = product?.name ?? 'Producto no disponible';
  const shortage = shortageOf(entry);
  const left = shortage?.left ?? 0;
  return (
    <li className={styles.line} aria-label={name}>
      <ProductPicture url={product?.image?.thumbUrl} size={72} className={styles.picture} />
      <div className={styles.about}>
        <p className={styles.name}>{name}</p>
        {unitPrice !== null && <p className="muted tabular">{formatMoney(unitPrice)} c/u</p>}
      </div>
      {unitPrice !== null && (
        <>
          <div className={styles.quantity}>
            <QuantityInput
              label={`Cantidad de ${name}`}
              value={quantity}
              max={MAX_QUANTITY}
              onExceed={refuseQuantity}
              onChange={(next) => setQuantity(productId, next)}
            />
          </div>
          <strong className={styles.total}>
            {formatMoney(lineTotal({ productId, quantity, unitPrice }))}
          </strong>
        </>
      )}
      <IconButton
        icon={Trash2}
        label={`Quitar ${name}`}
        className={styles.remove}
        onClick={() => setQuantity(productId, 0)}
      />
      {shortage && (
        <div role="alert" className={styles.shortage}>
          <p>{describeLeft(shortage.left)}</p>
          {left > 0 && (
            <Button onClick={() => setQuantity(productId, left)}>Llevar {formatCount(left)}</Button>
          )}
        </div>
      )}
    </li>
  );
}
