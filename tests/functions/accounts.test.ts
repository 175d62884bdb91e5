import { call, post } from '../support/callables';
import { describe, expect, test } from 'vitest';
import { requireRecentSignIn } from '../../functions/src/accounts/identity';
import { saveProfile } from '../../functions/src/accounts/profile';
import { auth } from '../../functions/src/platform/auth';
import { users } from '../../functions/src/platform/db';
import { createProduct } from '../support/catalog';
import { buy } from '../support/orders';
import { createAdmin, createCustomer, PASSWORD, tokenFor } from '../support/people';
import { uniqueEmail } from '../support/unique';

const accountOf = async (uid: string) => (await users.doc(uid).get()).data();
const NO_BUSINESS = { businessName: '', phone: '', cuit: '' };

describe('register', () => {
  test('creates one account, and refuses the address a second time', async () => {
    const email = uniqueEmail();
    const typed = {
      email: ` ${email.toUpperCase()} `,
      password: PASSWORD,
      profile: 'FORRAJERIA',
    } as const;
    expect(await call('register', typed)).toEqual({ ok: true });

    const again = await call('register', { email, password: 'otra-clave', profile: 'PETSHOP' });
    expect(again).toMatchObject({ ok: false, code: 'email-taken' });
    const { uid } = await auth.getUserByEmail(email);
    expect(await accountOf(uid)).toMatchObject({ email, role: 'CLIENTE', profile: 'FORRAJERIA' });
    expect(await tokenFor(email)).toBeDefined();
  });

  test('finishes a registration cut short, and repeating it changes nothing', async () => {
    const email = uniqueEmail();
    const { uid } = await auth.createUser({ email, password: PASSWORD });
    const token = await tokenFor(email);
    await call('register', { profile: 'VETERINARIA' }, { token });
    const account = await accountOf(uid);
    expect(account).toMatchObject({ email, profile: 'VETERINARIA' });

    expect(await call('register', { profile: 'PETSHOP' }, { token })).toEqual({ ok: true });
    expect(await accountOf(uid)).toEqual(account);
  });

  test('never makes an administrator', async () => {
    const credentials = { email: uniqueEmail(), password: PASSWORD };
    const { error } = await post('register', { ...credentials, profile: 'ADMINISTRADOR' });
    expect(error?.status).toBe('INVALID_ARGUMENT');

    await post('register', {
      ...credentials,
      profile: 'PETSHOP',
      role: 'ADMINISTRADOR',
      isAdmin: true,
    });
    const { uid, customClaims } = await auth.getUserByEmail(credentials.email);
    expect(customClaims?.role).toBeUndefined();
    expect(await accountOf(uid)).toMatchObject({ role: 'CLIENTE', profile: 'PETSHOP' });
  });

  test('does not bring a deleted user back through an old token', async () => {
    const gone = await createCustomer();
    await Promise.all([auth.deleteUser(gone.id), users.doc(gone.id).delete()]);
    const { error } = await post('register', { profile: 'PETSHOP' }, gone);
    expect(error?.status).toBe('UNAUTHENTICATED');
    expect(await accountOf(gone.id)).toBeUndefined();
  });
});

describe('updateProfile', () => {
  test('saves the details, which search finds and the next order copies', async () => {
    const buyer = await createCustomer('PETSHOP');
    const business = { businessName: 'Patitas SRL', phone: '351 555-0123', cuit: '30712345671' };
    await call('updateProfile', { name: 'Ñata Gómez', business }, buyer);

    const account = await accountOf(buyer.id);
    expect(account).toMatchObject({ name: 'Ñata Gómez', profile: 'PETSHOP' });
    expect(account?.searchTokens).toContain('nata gom');
    const order = await buy(buyer, [[await createProduct(), 1]]);
    expect(order.business).toEqual({ ...business, cuit: '30-71234567-1' });
  });

  test('refuses a guest, a bad CUIT, a promotion and an administrator’s change of profile', async () => {
    const [customer, admin] = await Promise.all([createCustomer(), createAdmin()]);
    const edit = { name: 'Otro', business: NO_BUSINESS };
    const statusOf = async (...request: [unknown, { token?: string }]) =>
      (await post('updateProfile', ...request)).error?.status;

    expect(await statusOf(edit, {})).toBe('UNAUTHENTICATED');
    expect(await statusOf({ ...edit, business: { cuit: '30712345672' } }, customer)).toBe(
      'INVALID_ARGUMENT',
    );
    expect(await statusOf({ ...edit, profile: 'ADMINISTRADOR' }, customer)).toBe(
      'INVALID_ARGUMENT',
    );
    expect(await call('updateProfile', { ...edit, profile: 'PETSHOP' }, admin)).toMatchObject({
      code: 'admin-profile',
    });
    expect(await accountOf(customer.id)).toMatchObject({ name: customer.name, role: 'CLIENTE' });
    expect(await accountOf(admin.id)).toMatchObject({ name: admin.name, profile: 'ADMINISTRADOR' });
  });

  test('needs a sign-in from the last five minutes', async () => {
    const { id, token } = await createCustomer();
    const claims = await auth.verifyIdToken(token);
    const signedIn = (minutesAgo: number) => ({
      uid: id,
      rawToken: token,
      token: { ...claims, auth_time: claims.auth_time - minutesAgo * 60 },
    });

    const edit = saveProfile({ name: 'Otro', business: NO_BUSINESS }, signedIn(6));
    await expect(edit).rejects.toThrow('Autenticación requerida');
    expect(() => requireRecentSignIn(signedIn(4))).not.toThrow();
  });
});
