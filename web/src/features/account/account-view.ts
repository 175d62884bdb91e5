export type AccountView = 'menu' | 'login' | 'register';

export const VIEW_TITLES: Record<AccountView, string> = {
  menu: 'Mi cuenta',
  login: 'Iniciar sesión',
  register: 'Registrarse',
};

/** Each view works alike in the side panel and at its own route. */
export interface ViewProps {
  show: (view: AccountView) => void;
  /** Closes the panel; does nothing on a page. */
  close: () => void;
}
