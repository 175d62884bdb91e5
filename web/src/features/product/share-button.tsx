import { Button } from '@/ui/button';
import type { Product } from '@domain/catalog/product';
import { productPath } from '@domain/catalog/product-path';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'react-hot-toast';

async function share(product: Product): Promise<void> {
  const url = location.origin + productPath(product);
  try {
    if (typeof navigator.share === 'function')
      return await navigator.share({ title: product.name, url });
    await navigator.clipboard.writeText(url);
    toast.success('Enlace copiado');
  } catch (error) {
    const changedTheirMind = error instanceof DOMException && error.name === 'AbortError';
    if (!changedTheirMind)
      toast.error('No pudimos compartirlo. Copia la dirección de esta página.');
  }
}

export function ShareButton({ product }: { product: Product }): ReactNode {
  return (
    <Button variant="ghost" icon={Share2} onClick={() => void share(product)}>
      Compartir
    </Button>
  );
}
