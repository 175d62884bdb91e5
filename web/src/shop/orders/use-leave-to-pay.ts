import { useEffect, useState } from 'react';

interface LeaveToPay {
  /** True while Mercado Pago's page loads, so that the button stays busy. */
  leaving: boolean;
  leaveTo: (payUrl: string) => void;
}

export function useLeaveToPay(): LeaveToPay {
  const [leaving, setLeaving] = useState(false);

  // Back can restore this page frozen as it was left, with a cart and an order that have moved on.
  useEffect(() => {
    if (!leaving) return undefined;
    const startOver = (): void => location.reload();
    addEventListener('pageshow', startOver);
    return () => removeEventListener('pageshow', startOver);
  }, [leaving]);

  return {
    leaving,
    leaveTo(payUrl) {
      setLeaving(true);
      location.assign(payUrl);
    },
  };
}
