import { expect, expectAccessible, open, test } from '../support/browser';

test.use({ serviceWorkers: 'block' });

test('a script that finds its way into a page does not run', async ({ page, expectedErrors }) => {
  expectedErrors.push(/inline (script|event handler).*Content Security Policy/);
  await open(page, '/');

  const blocked = await page.evaluate(() => {
    const violation = new Promise((resolve) =>
      document.addEventListener('securitypolicyviolation', (event) => resolve(event.blockedURI)),
    );
    const script = document.createElement('script');
    script.textContent = 'document.body.dataset.injected = "yes"';
    document.body.append(script);
    return document.body.dataset.injected ?? violation;
  });
  expect(blocked).toBe('inline');
});

test('a screen that crashes shows a way back', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Broken on purpose/);
  await open(page, '/');
  const home = (await page.getByRole('heading', { level: 1 }).textContent())!;
  // The contact page calls this while it renders the map's link.
  await page.evaluate(() => {
    const encode = window.encodeURIComponent;
    window.encodeURIComponent = (text) => {
      if (location.pathname === '/contacto' && String(text).includes(' '))
        throw new Error('Broken on purpose');
      return encode(text);
    };
  });
  await page.getByRole('link', { name: 'Contacto' }).first().click();
  await expect(page.getByText('No pudimos mostrar esta página.')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Volver al inicio' }).click();
  await page.waitForURL('/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(home);
});
