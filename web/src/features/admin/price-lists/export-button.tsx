import { downloadCsv } from '@/shop/download';
import { Button } from '@/ui/button';
import { dayOf } from '@domain/time';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { askWorker, loadCatalog } from './worker/client';

export function ExportButton(): ReactNode {
  const [busy, setBusy] = useState(false);

  async function exportCatalog(): Promise<void> {
    setBusy(true);
    try {
      await loadCatalog();
      const csv = await askWorker((worker) => worker.exportCatalog());
      downloadCsv(`catalogo-${dayOf(Date.now())}.csv`, csv);
    } catch {
      toast.error('No pudimos exportar el catálogo. Revisa tu conexión e intenta de nuevo.');
    }
    setBusy(false);
  }

  return (
    <Button icon={Download} busy={busy} onClick={exportCatalog}>
      Exportar catálogo
    </Button>
  );
}
