import { beforeAll, expect, test } from 'vitest';
import { auth } from '../../functions/src/platform/auth';
import { carts, users } from '../../functions/src/platform/db';
import { call, post } from '../support/callables';
import { recordOrders } from '../support/order-records';
import { cartOf, ordersOf } from '../support/orders';
import { createAdmin, createCustomer, PASSWORD, tokenFor, type Person } from '../support/people';
import { uniqueEmail } from '../support/unique';

let admin: Person;
beforeAll(async () => {
  admin = await createAdmin();
});

const accountOf = async (id: string) => (await users.doc(id).get()).data();
const claimOf = async (id: string) => (await auth.getUser(id)).customClaims?.role;
const newUser = () =>
  ({ name: 'Dra. Ibáñez', email: uniqueEmail(), password: PASSWORD, profile: 'PETSHOP' }) as const;

test.each([
  ['FORRAJERIA', 'CLIENTE', undefined],
  ['ADMINISTRADOR', 'ADMINISTRADOR', 'ADMINISTRADOR'],
] as const)(
  'a new %s can sign in, with claim and document agreeing',
  async (profile, role, claim) => {
    const user = { ...newUser(), profile };
    const result = await call(
      'createUser',
      { ...user, email: ` ${user.email.toUpperCase()} ` },
      admin,
    );
    const { uid } = await auth.getUserByEmail(user.email);

    expect(result).toEqual({ ok: true, userId: uid });
    expect(await accountOf(uid)).toMatchObject({
      name: user.name,
      email: user.email,
      profile,
      role,
    });
    expect(await claimOf(uid)).toBe(claim);
    expect(await tokenFor(user.email)).toBeDefined();
  },
);

test('a creation cut short is finished by the next, and the earlier password stops working', async () => {
  const user = { ...newUser(), profile: 'ADMINISTRADOR' } as const;
  const { uid } = await auth.createUser({ email: user.email, password: 'anterior-1' });

  expect(await call('createUser', user, admin)).toEqual({ ok: true, userId: uid });
  expect(await claimOf(uid)).toBe('ADMINISTRADOR');
  expect(await tokenFor(user.email, 'anterior-1')).toBeUndefined();
  expect(await tokenFor(user.email)).toBeDefined();
});

test('an e-mail in use is refused, and neither account changes', async () => {
  const [owner, other] = await Promise.all([createCustomer(), createCustomer()]);
  const taken = { email: owner.email, name: 'Otro', profile: 'ADMINISTRADOR' } as const;

  const created = await call('createUser', { ...taken, password: 'otra-clave' }, admin);
  const updated = await call('updateUser', { ...taken, userId: other.id }, admin);

  expect([created, updated]).toMatchObject([{ code: 'email-taken' }, { code: 'email-taken' }]);
  for (const { token, ...account } of [owner, other]) {
    expect(await accountOf(account.id)).toEqual(account);
    expect(await claimOf(account.id)).toBeUndefined();
    expect(await tokenFor(account.email)).toBeDefined();
  }
});

test.each([
  [{ name: '  ' }, 'Ingresa el nombre.'],
  [{ name: 'x'.repeat(101) }, 'El nombre admite hasta 100 caracteres.'],
  [{ email: 'sin-arroba' }, 'Por favor ingresa un correo electrónico válido.'],
  [{ profile: 'DUEÑO' }, 'Elige un perfil de la lista.'],
])('bad input %# is refused with its cause', async (fields, message) => {
  const created = await post('createUser', { ...newUser(), ...fields }, admin);
  const updated = await post('updateUser', { userId: admin.id, ...fields }, admin);
  expect([created.error?.message, updated.error?.message]).toEqual([message, message]);
});

test('a new e-mail moves the sign-in and keeps what was not sent', async () => {
  const {
    id,
    name,
    email: before,
  } = await createCustomer('PETSHOP', { requestedProfile: 'VETERINARIA' });
  const email = uniqueEmail();
  await call('updateUser', { userId: id, email }, admin);

  expect(await accountOf(id)).toMatchObject({
    name,
    email,
    profile: 'PETSHOP',
    requestedProfile: 'VETERINARIA',
  });
  expect(await tokenFor(email)).toBeDefined();
  expect(await tokenFor(before)).toBeUndefined();
});

test('promotion grants the claim and demotion withdraws it', async () => {
  const { id } = await createCustomer();
  await call('updateUser', { userId: id, profile: 'ADMINISTRADOR' }, admin);
  expect([await claimOf(id), (await accountOf(id))?.role]).toEqual([
    'ADMINISTRADOR',
    'ADMINISTRADOR',
  ]);

  await call('updateUser', { userId: id, profile: 'FORRAJERIA' }, admin);
  expect([await claimOf(id), (await accountOf(id))?.role]).toEqual([undefined, 'CLIENTE']);
});

test('deleting removes the sign-in and cart, keeps the orders, and can be repeated', async () => {
  const customer = await createCustomer();
  const userId = customer.id;
  const placed = await recordOrders(customer, [{ createdAt: Date.parse('2020-01-01') }]);
  await carts.doc(userId).set({ lines: { a: 1 } });

  expect(await call('deleteUser', { userId }, admin)).toEqual({ ok: true });
  expect(await call('deleteUser', { userId }, admin)).toEqual({ ok: true });

  expect(await accountOf(userId)).toBeUndefined();
  expect(await cartOf(customer)).toBeUndefined();
  expect(await tokenFor(customer.email)).toBeUndefined();
  expect(await ordersOf(customer)).toEqual(placed);
  expect(await call('updateUser', { userId, name: 'Tarde' }, admin)).toMatchObject({
    code: 'not-found',
  });
});
