import { ADMIN, type Account } from '@domain/accounts/account';
import { newAccount } from '@domain/accounts/new-account';
import { withDefaults } from '@domain/settings/shop-settings';
import { DAY, dayOf, HOUR } from '@domain/time';
import { addProducts } from '../../functions/src/catalog/add-products';
import { auth } from '../../functions/src/platform/auth';
import { coupons, db, orders, settingsDoc, users } from '../../functions/src/platform/db';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, type DemoAccount } from './accounts';
import { drawBrandMark } from './art/draw-brand-mark';
import { drawPackshot } from './art/draw-packshot';
import { DEMO_BRANDS } from './brands';
import { demoCatalog } from './catalog';
import { pastOrders, type PricedProduct } from './past-orders';
import { uploadDrawing } from './pictures';

async function seedSettings(): Promise<void> {
  const brandLogos = await Promise.all(
    DEMO_BRANDS.map(async (brand) => ({
      brand: brand.name,
      url: await uploadDrawing('brands', drawBrandMark(brand)),
    })),
  );
  const contact = {
    address: 'Av. de los Corrales 6400, Mataderos, Ciudad de Buenos Aires',
    phone: '011 5555-0142',
    whatsapp: '+54 9 11 5555-0142',
    email: 'ventas@demo.test',
  };
  const bank = {
    cbu: '0000003100012345678907',
    alias: 'HUELLA.DEMO.PAGOS',
    holder: 'Huella Mayorista (demo)',
  };
  await settingsDoc.set(withDefaults({ contact, bank, brandLogos }));
}

async function seedProducts(): Promise<PricedProduct[]> {
  const newProducts = await Promise.all(
    demoCatalog().map(async ({ prices, packshot, ...fields }) => {
      const url = await uploadDrawing('products', drawPackshot(packshot));
      const image = { url, thumbUrl: url };
      return { id: fields.code.toLowerCase(), fields: { ...fields, image }, prices };
    }),
  );
  const added = await addProducts(newProducts);
  return newProducts.flatMap(({ prices }, index) => {
    const product = added[index];
    return product ? [{ ...product, prices }] : [];
  });
}

async function seedAccount({ id, name, email, profile, address }: DemoAccount): Promise<Account> {
  await auth.createUser({ uid: id, email, password: DEMO_PASSWORD, emailVerified: true });
  if (profile === ADMIN) await auth.setCustomUserClaims(id, { role: ADMIN });
  const account = newAccount({ id, name, email, profile, createdAt: Date.now() - 60 * DAY });
  const addresses = address
    ? [{ ...address, fullName: name, email, country: 'Argentina', additionalInfo: '' }]
    : [];
  await users.doc(id).set({ ...account, addresses });
  return { ...account, addresses };
}

async function seedCoupon(): Promise<void> {
  await coupons.doc('bienvenida').set({
    id: 'bienvenida',
    code: 'BIENVENIDA10',
    discountType: 'PORCENTAJE',
    value: 1000,
    startDate: dayOf(Date.now() - 30 * DAY),
    endDate: dayOf(Date.now() + 3650 * DAY),
    active: true,
    minimumPurchase: 0,
    maxUses: null,
    maxUsesPerCustomer: null,
    uses: 0,
    createdAt: Date.now() - 30 * DAY,
  });
}

async function seedOrders(accounts: Account[], products: PricedProduct[]): Promise<void> {
  const admin = { kind: 'admin', id: 'demo-admin', name: 'Administración' } as const;
  const onSale = products.filter(
    ({ brand, stock }) => stock > 20 && DEMO_BRANDS.some(({ name }) => name === brand),
  );
  const batch = db.batch();
  accounts.forEach((buyer, place) => {
    const habitual = onSale.filter((_, index) => index % 15 === place * 3);
    const latest = Date.now() - (place * 17 - 15) * HOUR;
    for (const order of pastOrders(buyer, admin, habitual, latest))
      batch.set(orders.doc(order.id), order);
  });
  await batch.commit();
}

/** Fills an empty shop on the emulators. */
export async function seedDemoShop(): Promise<void> {
  await seedSettings();
  const [accounts, products] = await Promise.all([
    Promise.all(DEMO_ACCOUNTS.map(seedAccount)),
    seedProducts(),
    seedCoupon(),
  ]);
  await seedOrders(accounts, products);
}
