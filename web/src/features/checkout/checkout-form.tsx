import { CouponBox } from '@/shop/cart/coupon-box';
import type { CartQuote } from '@/shop/cart/use-cart-quote';
import { OrderLines } from '@/shop/orders/order-lines';
import { TotalLine } from '@/shop/orders/total-line';
import { TotalsList } from '@/shop/orders/totals-list';
import { useAccount } from '@/shop/session/session';
import { Button, ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { SplitLayout, Stack } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { StickyBar } from '@/ui/sticky-bar';
import type { Account } from '@domain/accounts/account';
import { checkoutFormSchema } from '@domain/orders/schemas';
import { Form, FormikProvider, useFormik } from 'formik';
import { ShoppingCart } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import styles from './checkout-form.module.css';
import { CheckoutProblem } from './checkout-problem';
import { PaymentFields } from './payment-fields';
import { ShippingFields } from './shipping-fields';
import { usePlaceOrder, type CheckoutValues } from './use-place-order';

function initialValues(account: Account): CheckoutValues {
  return {
    paymentMethod: account.lastPaymentMethod ?? 'transferencia',
    shipping: account.addresses[0] ?? {
      fullName: account.name,
      email: account.email,
      country: 'Argentina',
      province: '',
      city: '',
      postalCode: '',
      street: '',
      streetNumber: '',
      additionalInfo: '',
    },
  };
}

export function CheckoutForm({ cart }: { cart: CartQuote }): ReactNode {
  const formId = useId();
  const { shown, refusal, place } = usePlaceOrder(cart);
  const formik = useFormik({
    initialValues: initialValues(useAccount()),
    validationSchema: checkoutFormSchema,
    onSubmit: place,
  });
  const { entries, quote, coupon, shortages } = shown;

  if (entries.length === 0) {
    const action = (
      <ButtonLink to="/shop" variant="primary">
        Volver a la tienda
      </ButtonLink>
    );
    return <EmptyState icon={ShoppingCart} title="Carrito vacío" action={action} />;
  }

  const filledIn = checkoutFormSchema.isValidSync(formik.values);
  const canConfirm = filledIn && shortages.length === 0 && (!coupon || coupon.terms !== null);
  const summary = (
    <Panel title="Resumen del Pedido">
      <Stack>
        <div className={styles.lines} role="group" aria-label="Productos" tabIndex={0}>
          <OrderLines lines={quote.lines} />
        </div>
        <CouponBox coupon={coupon} />
        <TotalsList totals={quote} couponCode={coupon?.terms?.code} />
        <StickyBar>
          <CheckoutProblem refusal={refusal} shortages={shortages} />
          <TotalLine total={quote.total} />
          <Button
            type="submit"
            form={formId}
            variant="primary"
            size="lg"
            block
            busy={formik.isSubmitting}
            disabled={!canConfirm}
          >
            {formik.isSubmitting ? 'Procesando...' : 'Confirmar Pedido'}
          </Button>
        </StickyBar>
        {!filledIn && <p className={styles.hint}>Completa los datos de envío para confirmar.</p>}
      </Stack>
    </Panel>
  );

  return (
    <SplitLayout aside={summary}>
      <FormikProvider value={formik}>
        <Form id={formId} noValidate>
          <Stack>
            <Panel title="Datos de Envío">
              <ShippingFields />
            </Panel>
            <Panel title="Método de Pago">
              <PaymentFields />
            </Panel>
          </Stack>
        </Form>
      </FormikProvider>
    </SplitLayout>
  );
}
