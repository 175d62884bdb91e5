import { createStore } from '@/shop/store';

/** Carries the address from the registration form to the login form, until it has signed in. */
export const registeredEmail = createStore('');
