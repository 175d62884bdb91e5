import type { Locator, Page } from '@playwright/test';
import { PASSWORD } from './people';

type Scope = Page | Locator;

export const field = (scope: Scope, label: string) => scope.getByLabel(label, { exact: true });

export const press = (scope: Scope, name: string) =>
  scope.getByRole('button', { name, exact: true }).click();

/** Opens the side panel and follows its buttons. */
export async function openPanel(page: Page, ...buttons: string[]) {
  const panel = page.getByRole('dialog').first();
  await press(page, 'Mi cuenta');
  for (const name of buttons) await press(panel, name);
  return panel;
}

export async function submitLogin(scope: Scope, email: string, password = PASSWORD) {
  await field(scope, 'Correo electrónico').fill(email);
  await field(scope, 'Contraseña').fill(password);
  await press(scope, 'Iniciar sesión');
}
