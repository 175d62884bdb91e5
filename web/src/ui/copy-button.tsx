import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { Button } from './button';

/** `name` is a masculine noun, as in "Copiar alias". */
export function CopyButton({ name, text }: { name: string; text: string }): ReactNode {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast.success(`Copiaste el ${name}`, { id: 'copy' });
    } catch {
      toast.error(`No pudimos copiar el ${name}. Selecciónalo y cópialo a mano.`, { id: 'copy' });
    }
  }

  return (
    <Button icon={Copy} onClick={() => void copy()}>
      Copiar {name}
    </Button>
  );
}
