import type { CallableName, InputOf, ResultOf } from '@domain/callables';
import { refuse, type Refusal } from '@domain/result';

/** Long enough for a function's cold start. */
const DEFAULT_TIMEOUT = 30_000;

/** Errors that our functions raise on purpose, with a message meant to be read. */
const EXPLAINED =
  /^functions\/(invalid-argument|unauthenticated|permission-denied|resource-exhausted)$/;

/** `rejected`: nothing was done. `unanswered`: it may or may not have been. */
export type CallFailure = Refusal<'rejected' | 'unanswered'>;

export function unreachableMessage(): string {
  return navigator.onLine
    ? 'Servicio no disponible. Intente nuevamente más tarde.'
    : 'No hay conexión. Revisa tu señal e intenta de nuevo.';
}

/** Never throws: whatever goes wrong comes back as a refusal whose message can be shown. */
export async function call<Name extends CallableName>(
  name: Name,
  input: InputOf<Name>,
  timeout: number = DEFAULT_TIMEOUT,
): Promise<ResultOf<Name> | CallFailure> {
  try {
    const { invoke } = await import('./functions');
    return (await invoke(name, input, timeout)) as ResultOf<Name>;
  } catch (error) {
    const { code = '', message } = error as Error & { code?: string };
    // The SDK appends the HTTP status, as in " [400]".
    if (EXPLAINED.test(code)) return refuse('rejected', message.replace(/ \[\d+\]$/, ''));
    return refuse('unanswered', unreachableMessage());
  }
}
