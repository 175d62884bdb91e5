import type { Refusal, Success } from '@domain/result';
import { useState, type ComponentProps, type SubmitEvent } from 'react';

interface FormCall<Done> {
  /** For the `<form>`. */
  form: Pick<ComponentProps<'form'>, 'method' | 'onSubmit'>;
  busy: boolean;
  error: string | undefined;
  done: Done | undefined;
}

/**
 * Sends a form that the browser validates, so that public pages need no form library.
 * A success empties the fields, and a failure leaves them as typed.
 */
export function useFormCall<Done extends Success>(
  send: (field: (name: string) => string) => Promise<Done | Refusal>,
): FormCall<Done> {
  const [outcome, setOutcome] = useState<Omit<Partial<FormCall<Done>>, 'form'>>({});

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = new FormData(form);
    setOutcome({ busy: true });
    const result = await send((name) => fields.get(name) as string);
    if (result.ok) form.reset();
    setOutcome(result.ok ? { done: result } : { error: result.message });
  }

  const { busy = false, error, done } = outcome;
  // Before React runs, "dialog" makes submitting do nothing, rather than put the fields in the URL.
  return { form: { method: 'dialog', onSubmit: (event) => void submit(event) }, busy, error, done };
}
