import { Button } from '@/ui/button';
import type { Tier } from '@domain/tiers';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { useTier } from '../session/session';

/** Shown only to customers who have a tier. */
export function DownloadPriceList({ className }: { className?: string }): ReactNode {
  const tier = useTier();
  const [busy, setBusy] = useState(false);
  if (!tier) return null;

  async function download(own: Tier): Promise<void> {
    setBusy(true);
    try {
      const { saveTierList } = await import('./save-tier-list');
      await saveTierList(own);
    } catch {
      toast.error('No pudimos descargar tu lista. Revisa tu conexión e intenta de nuevo.');
    }
    setBusy(false);
  }

  return (
    <Button icon={Download} busy={busy} className={className} onClick={() => download(tier)}>
      Descargar mi lista
    </Button>
  );
}
