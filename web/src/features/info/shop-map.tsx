import { useSettings } from '@/shop/storefront';
import { Button } from '@/ui/button';
import { ExternalLink, MapPin } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './shop-map.module.css';

const TIMEOUT = 10_000;

/** Asks nothing of Google until the visitor wants the map. */
export function ShopMap(): ReactNode {
  const { address } = useSettings().contact;
  const [step, setStep] = useState<'idle' | 'loading' | 'shown' | 'failed'>('idle');
  if (!address) return null;
  const link = `https://www.google.com/maps?q=${encodeURIComponent(address)}`;
  const embedded = `${link}&output=embed`;

  // A frame never says that it failed, so a plain request goes first.
  function load(): void {
    setStep('loading');
    fetch(embedded, { mode: 'no-cors', signal: AbortSignal.timeout(TIMEOUT) }).then(
      () => setStep('shown'),
      () => setStep('failed'),
    );
  }

  return (
    <figure className={styles.map}>
      {step === 'shown' ? (
        <iframe src={embedded} title={`Mapa de ${address}`} className={styles.canvas} />
      ) : (
        <div className={styles.canvas}>
          <MapPin size={44} className={styles.pin} />
          {step === 'failed' && <p role="alert">No pudimos cargar el mapa.</p>}
          <Button busy={step === 'loading'} onClick={load}>
            {step === 'failed' ? 'Reintentar' : 'Ver mapa'}
          </Button>
        </div>
      )}
      <figcaption>
        <strong>{address}</strong>
        <a href={link} target="_blank" rel="noreferrer">
          Abrir en Google Maps <ExternalLink size={16} />
        </a>
      </figcaption>
    </figure>
  );
}
